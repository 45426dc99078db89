// A wall of steam that rolls out from the strike, round a pillar of fire. Alpha is the opacity of
// the half before the beam.
#include "kit/camera.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hit.glsl"
#include "pose.glsl"

uniform sampler2D land_distances;

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / blast_radius(); // In radii of the wall.
    vec2 span = hit_box(eye, dir, vec3(-1.3, 0.0, -1.3), vec3(1.3, 0.6, 1.3));
    float land = textureLod(land_distances, pixel / resolution, 0.0).r / blast_radius();
    float t = max(span.x, 0.0), end = min(span.y, land > 0.0 ? land : 1e9), before = 0.0;
    end *= step(1.001, beam);
    vec4 sum = VOLUME_CLEAR;
    for (int i = 0; i < 24 + 12 * quality && t < end && sum.a > 0.02; i++) {
        vec3 p = eye + t * dir;
        float radius = length(p.xz), wall = length(vec2(radius - 0.9, 0.7 * p.y - 0.03)) - 0.17;
        float pillar = 0.7 * (radius + 0.3 * p.y - 0.22), depth = -min(wall, pillar);
        if (depth < -0.02) {
            t -= depth;
            continue;
        }
        vec3 q = p * (0.85 + 0.05 * beam) - vec3(0.0, 0.08 * beam, 0.0);
        float crest = volume_noise(q).y, above = volume_noise(q + vec3(0.0, 0.015, 0.0)).y;
        float fine = volume_noise(3.6 * q).y - 0.5;
        crest += 0.33 * fine;
        depth -= 0.13 * (1.0 - crest);
        float stride = max(-0.6 * depth, 0.005);
        float absorbed = sum.a * ease(-0.004, 0.014, depth) * ease(-0.004, 0.02, p.y);
        // Fire shows in its creases, and on the crests that the beam sees.
        float relief = ease(-0.15, 0.35, crest - above + 0.25 * fine);
        float heat = pow(saturate(1.2 - 1.4 * crest), 4.0) * exp(-14.0 * p.y) * (6.0 + 6.0 * beam) +
                     square(ease(1.02, 0.76, radius - 0.4 * p.y)) * (0.1 + 1.6 * relief);
        heat *= 0.5 / (0.12 + radius * radius) + 2.5 / square(square(beam));
        vec3 light = haze_color * (0.1 + relief) + heat * (EMBER + vec3(0.1, 0.2, 0.15) * heat);
        sum += absorbed * vec4(light, -1.0);
        before += absorbed * step(dot(p.xz, dir.xz), -0.2);
        t += stride;
    }
    return vec4(sum.rgb, before / 0.98);
}
