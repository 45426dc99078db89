// Marches a bomber from where the ray enters its blocks, and paints it.
#include "airframe.glsl"
#include "common/weather.glsl"
#include "kit/layer.glsl"
#include "kit/march.glsl"
#include "lib/noise.glsl"

in vec3 entry;
flat in int bomber;

float field(Probe at) { return airframe(vec3(abs(at.point.x), at.point.yz)); }

// 1 where `distance` is negative, blurred over the footprint.
float within(float distance, float footprint) { return saturate(0.5 - distance / footprint); }

// Weathered metal in panels, with a dark radome, glazing, sooty ducts and the regime's band.
Material livery(vec3 p, float footprint) {
    p.x = abs(p.x);
    bool on_wing = p.x > 1.8;
    vec2 sheet = on_wing ? vec2(p.x / 2.3, (p.z - wing_line(p.x).z) / 1.5) : p.zy / vec2(2.1, 1.1);
    vec2 to_seam = 0.5 - abs(fract(sheet) - 0.5);
    float near = ease(0.5, 0.1, footprint), panel = (hash(floor(sheet)) - 0.5) * near;
    float seam =
        within(1.5 * min(to_seam.x, to_seam.y) - 0.02, footprint) * 0.015 / (0.03 + footprint);
    float grime = noise_value(p * vec3(1.7, 1.2, 0.17));
    vec3 paint = vec3(0.42, 0.44, 0.46) * (0.7 + 0.14 * panel + 0.6 * grime) * (1.0 - seam);
    float band = min(abs(p.y - 8.0) - 0.7, abs(p.x - 22.0) - 0.9);
    paint = mix(paint, vec3(0.3, 0.025, 0.015), within(band, footprint));

    vec3 engine = engine_space(p);
    float duct = max(abs(length(engine.xy) - 0.39) - 0.15, abs(engine.z - 3.0) - 2.9);
    float post = 0.06 - abs(fract((p.x + p.z) * 0.9) - 0.5) * 0.8;
    float glass = within(max(max(abs(p.y - 1.3) - 0.23, p.z + 18.9), post), footprint);
    float dark = max(within(duct, footprint), glass);
    // The radome is the chin, and an anti-glare panel runs up to the glazing.
    float chin = p.z + 22.3 + 0.9 * min(p.y + 0.2, 0.5);
    float nose = min(chin, max(max(p.z + 19.5, p.x - 0.5), max(-p.y, p.y - 1.1)));
    paint *= 1.0 - 0.8 * within(nose, footprint);
    return Material(mix(paint, vec3(0.012), dark),
                    mix(0.36 + 0.08 * panel + 0.1 * grime, 0.12, glass), 0.8 * (1.0 - dark));
}

void main() {
    mat4 place = bomber_places[bomber];
    mat3 turn = mat3(place);
    vec3 eye = (camera_eye - place[3].xyz) * turn, to_sun = sun_direction() * turn;
    float start = distance(eye, entry), nearest = MARCH_MISS;

    // Far away a wing is thinner than a pixel, but then there are few pixels to sample again.
    bool small = length(eye) * camera_pixel_angle() > 0.35;
    int side = quality == 2 ? 3 : quality == 1 && small ? 2 : 1;
    float cone = camera_pixel_angle() / float(side);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < side * side; i++) {
        vec2 offset = (vec2(i % side, i / side) + 0.5) / float(side) - 0.5;
        vec3 dir = camera_ray(gl_FragCoord.xy + offset) * turn;
        vec2 graze = vec2(0.0);
        float t = march(March(eye, dir, start + vec2(0.0, 60.0), 0.6 * cone, 80), graze);
        float cover = t < MARCH_MISS ? 1.0 : saturate(1.0 - 0.7 * graze.x);
        t = t < MARCH_MISS ? t : graze.y;

        vec3 p = eye + t * dir, normal = march_normal(p, t * cone);
        float sunlit = march_shadow(
            March(p + 0.1 * normal, to_sun, vec2(0.3, 30.0 * cover), 0.06, quality == 0 ? 5 : 12));
        float open = mix(0.3, 1.0, march_occlusion(p, normal, 1.2, 1));
        Material material = livery(p, t * cone);
        // A rim of sunlight too thin for a pixel would break into beads.
        sunlit *= ease(0.04, 0.35, -dot(normal, dir)) * step(1.0, cover);
        vec3 light = shade(material, turn * normal, turn * -dir, sunlit, open);
        light +=
            material.albedo * haze_color * open * saturate(0.3 - 0.7 * normal.y); // From below.
        sum += cover * layer_encode(light);
        nearest = cover > 0.0 ? min(nearest, t) : nearest;
    }
    if (sum.a <= 0.0) discard;
    vec3 dir = camera_ray(gl_FragCoord.xy);
    frag_color = vec4(hazed(layer_decode(sum.rgb / sum.a), camera_eye, dir, 0.6 * nearest), 1.0) *
                 sum.a / float(side * side);
    gl_FragDepth = march_depth(dir, nearest);
}
