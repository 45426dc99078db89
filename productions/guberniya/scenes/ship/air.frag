// The storm, the haze and the light in them, at reduced size: once for the whole ray, and once for
// the part of it that lies before the ship.
#include "common/cloudscape/march.glsl"
#include "kit/camera.glsl"
#include "lib/hash.glsl"
#include "pose.glsl"

uniform sampler2D scouted;

layout(location = 1) out vec4 before_ship;

vec3 cloud_light(CloudSample at) {
    vec4 stroke = lightning();
    float flash = stroke.w / square(1.0 + length_sq(at.point - stroke.xyz) / 3e6);
    float under = at.sky * (0.25 + 1.5 * at.crest);
    return sun_color * 0.085 * at.sun + sky_color * (0.15 + 3.0 * under) +
           LIGHTNING * 1.6 * flash * square(1.2 - at.crest) +
           EMBER * heart_power() * 5e6 / length_sq(at.point - heart_place()) * under * under;
}

// The heart's light that the haze scatters, before `stop` (x) and in all (y). Samples are spaced by
// equal angles seen from the heart (Kulla and Fajardo 2012).
vec2 shafts(vec3 dir, float stop, float jitter) {
    vec3 to_heart = heart_place() - camera_eye;
    float along = dot(to_heart, dir), gap = length(to_heart - along * dir) + 150.0;
    vec2 angles = atan((vec2(0.0, along + 9000.0) - along) / gap), sum = vec2(0.0);
    int steps = quality == 0 ? 4 : quality == 1 ? 8 : 24;
    for (int i = 0; i < steps; i++) {
        float beyond = gap * tan(mix(angles.x, angles.y, (float(i) + jitter) / float(steps)));
        vec3 p = camera_eye + (along + beyond) * dir;
        sum += heart_light(p).r * (beyond * beyond + gap * gap) * vec2(step(along + beyond, stop), 1.0);
    }
    return 4e-6 * sum * (angles.y - angles.x) / (gap * float(steps));
}

// Dusk: a band of fire under the storm, with rain hanging across it.
vec3 far_sky(vec3 dir) {
    float bands = volume_noise(vec3(dir.xz * 0.5, dir.y * 7.0)).x;
    float rain = volume_noise(vec3((dir.xz + 0.25 * dir.y) * 1.3, 0.4)).x;
    return sky_clear(dir) * (1.0 - 0.6 * ease(0.45, 0.7, bands) * ease(0.0, 0.04, dir.y)) *
           (1.0 - 0.45 * ease(0.45, 0.7, rain) * ease(0.0, 0.08, dir.y));
}

// What the ray has met, through the haze.
vec4 veiled(CloudRay ray) {
    float met = max(1.0 - ray.light.a, 1e-4);
    return vec4(met * hazed(ray.light.rgb / met, ray.origin, ray.dir, ray.mean_t / met), ray.light.a);
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec3 dir = camera_ray(pixel);
    float jitter = pixel_jitter(pixel), stop = 1000.0 * min(texelFetch(scouted, ivec2(pixel), 0).r, 99.0);
    CloudRay ray = CloudRay(camera_eye, dir, 800.0, 0.0, VOLUME_CLEAR, 0.0);
    vec2 glow = shafts(dir, stop, jitter);

    cloud_march(ray, stop, jitter);
    vec4 near = veiled(ray);
    float clarity = haze_clarity(camera_eye, dir, stop);
    before_ship = vec4(near.rgb + near.a * hazed(vec3(0.0), camera_eye, dir, stop) + EMBER * glow.x, near.a * clarity);

    cloud_march(ray, CLOUD_HORIZON, jitter);
    vec4 whole = veiled(ray);
    frag_color = vec4(whole.rgb + whole.a * far_sky(dir) + EMBER * glow.y, whole.a);
}
