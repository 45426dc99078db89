// Marches a bomber from where the ray enters its blocks, and paints it.
#include "airframe.glsl"
#include "kit/weather.glsl"
#include "kit/layer.glsl"
#include "kit/march.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hash.glsl"
#include "lib/hit.glsl"

in vec3 entry;
flat in int bomber;

const vec3 BOUNDS = vec3(30.0, 12.0, 26.0); // Metres: half of a box round the airframe.

float field(Probe at) { return airframe(vec3(abs(at.point.x), at.point.yz)); }

// 1 where `distance` is negative, blurred over the footprint.
float within(float distance, float footprint) { return saturate(0.5 - distance / footprint); }

// The regime's red: across the fin, round each wing, and along the nose. `p.x` is never negative.
float red_bands(vec3 p, float footprint) {
    float fin = abs(p.y - 8.0) - 0.7, wing = abs(p.x - 22.0) - 0.9;
    float flash = max(abs(p.y + 0.1) - 0.006 * (6.0 - p.z), max(p.x - 1.8, -19.5 - p.z));
    return within(min(min(fin, wing), flash), footprint);
}

// Within the engines' ducts, and behind them.
float soot(vec3 p, float footprint) {
    vec3 engine = engine_space(p);
    float duct = max(abs(length(engine.xy) - 0.39) - 0.15, abs(engine.z - 3.0) - 2.9);
    float exhaust = ease(1.2, 0.8, length(engine.xy)) * ease(2.0, 6.0, engine.z);
    return max(within(duct, footprint), exhaust);
}

// The nose and the canopy: panes, between rings and spokes.
float glazing(vec3 p, float footprint) {
    float rise = abs(p.y + 0.3);
    float spoke = min(min(p.x, rise), 0.7 * abs(p.x - rise));
    float frame = 0.035 - min(spoke, 0.6 * abs(fract(p.z / 0.6 + 0.7) - 0.5));
    float nose = p.z + 21.4, canopy = max(abs(p.y - 1.76) - 0.19, p.z + 17.4);
    return within(max(min(nose, canopy), frame), footprint);
}

// Bare aluminium, in staggered sheets of which no two lie quite level.
Material livery(vec3 p, float footprint, inout vec3 normal) {
    const vec3 ALUMINIUM = vec3(0.52, 0.57, 0.62), RED = vec3(0.3, 0.03, 0.02);
    const vec3 GLASS = vec3(0.1, 0.17, 0.18);
    p.x = abs(p.x);
    vec2 sheet = p.x > 1.8 ? vec2(p.x / 1.7, p.z - wing_line(p.x).z) : p.zy / vec2(1.5, 0.62);
    sheet.x += hash(floor(sheet.y));
    vec2 to_seam = 0.5 - abs(fract(sheet) - 0.5), grime = volume_noise(p * vec3(0.2, 0.12, 0.02));
    vec3 dice = (hash3(floor(sheet.xyx)) - 0.5) * ease(0.4, 0.1, footprint);
    float seam = within(min(to_seam.x, to_seam.y) - 0.01, footprint) * 0.02 / (0.03 + footprint);
    normal = normalize(normal + 0.05 * dice + 0.06 * (fract(sheet.xyx) - 0.5) * dice.x);

    vec3 paint = ALUMINIUM * (0.3 + 0.3 * dice.y + 1.3 * grime.x) * (1.0 - seam);
    paint = mix(paint, RED, red_bands(p, footprint)) * (1.0 - 0.95 * soot(p, footprint));
    float glass = glazing(p, footprint);
    float rough = mix(0.22 + 0.14 * dice.z + 0.2 * grime.y, 0.1, glass) + min(0.7 * footprint, 0.3);
    return Material(mix(paint, GLASS, glass), rough, 0.75);
}

// The sea of cloud, as the metal mirrors it.
vec3 undercast(vec3 dir) {
    float billows = volume_noise(vec3(0.2 * dir.xz / (abs(dir.y) + 0.4), 0.02 * time)).y;
    return ease(0.15, -0.2, dir.y) * (1.2 * sky_color + (0.19 * sun_color + 2.0 * haze_glow(dir)) *
                                       square(billows) * square(1.0 + 0.8 * dir.y));
}

// A ray in the bomber's own space.
struct Sight {
    vec3 eye, dir;
    float cone; // The angle that it stands for.
};

struct Touch {
    float range, cover;
};

// A ray that only grazes the airframe gives it a soft outline. That fades with distance, or it
// would thicken the wings.
Touch touch_of(Sight ray, float start) {
    vec2 span = vec2(start, hit_box(ray.eye, ray.dir, -BOUNDS, BOUNDS).y), graze = vec2(0.0);
    float t = march(March(ray.eye, ray.dir, span, 0.6 * ray.cone, 40 + 20 * quality), graze);
    float outline = saturate(1.0 - 0.6 * graze.x) / (1.0 + start * ray.cone);
    return Touch(t < MARCH_MISS ? t : graze.y, t < MARCH_MISS ? 1.0 : outline);
}

// `turn` takes a direction from the bomber's space to the world's.
vec3 light_at(Sight ray, Touch touch, mat3 turn, vec3 to_sun) {
    float footprint = touch.range * ray.cone;
    vec3 p = ray.eye + touch.range * ray.dir, normal = march_normal(p, footprint);
    vec2 span = vec2(0.3, 30.0 * sign(touch.cover)); // A ray that missed has no shadow to march.
    float sunlit = march_shadow(March(p + 0.1 * normal, to_sun, span, 0.06, 7));
    float open = mix(0.3, 1.0, march_occlusion(p, normal, 1.2, 1));
    // A rim thinner than a pixel would break into beads, so the outline faces the eye.
    sunlit *= ease(0.2, 0.5, -dot(normal, ray.dir)) * ease(0.025, 0.1, sun_direction().y);
    normal = normalize(normal - ray.dir * max(0.45 + dot(normal, ray.dir), 0.0));

    Material material = livery(p, footprint, normal);
    vec3 light = shade(material, turn * normal, turn * -ray.dir, sunlit, 1.2 * open) +
                 open * material.albedo * undercast(turn * reflect(ray.dir, normal));
    return light / (1.0 + 0.6 * layer_peak(light));
}

// Far away a wing is thinner than a pixel, but then there are few pixels to sample again.
int rays_for(float range) {
    bool small = range * camera_pixel_angle() > 0.35;
    return quality == 2 ? 8 : quality == 1 && small ? 2 : 1;
}

void main() {
    mat4 place = bomber_places[bomber];
    mat3 turn = mat3(place);
    vec3 eye = (camera_eye - place[3].xyz) * turn, to_sun = sun_direction() * turn;
    int rays = rays_for(length(eye)), i = 0;
    float start = distance(eye, entry), cone = camera_pixel_angle() * inversesqrt(float(rays));

    vec4 sum = vec4(0.0);
    float nearest = MARCH_MISS;
    do {
        vec2 offset = (vec2(i, 5 * i % rays) + 0.5) / float(rays) - 0.5; // None shares a row.
        Sight ray = Sight(eye, camera_ray(gl_FragCoord.xy + offset) * turn, cone);
        Touch touch = touch_of(ray, start);
        sum += touch.cover * layer_encode(light_at(ray, touch, turn, to_sun));
        nearest = touch.cover > 0.0 ? min(nearest, touch.range) : nearest;
    } while (++i < rays);
    if (sum.a <= 0.0) discard;

    vec3 dir = camera_ray(gl_FragCoord.xy);
    vec3 light = hazed(layer_decode(sum.rgb / sum.a), camera_eye, dir, 0.6 * nearest);
    frag_color = vec4(light, 1.0) * sum.a / float(rays);
    gl_FragDepth = march_depth(dir, nearest);
}
