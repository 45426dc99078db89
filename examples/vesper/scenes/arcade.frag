// An arcade stands in still water, with the sun going down at its end.
#include "common/sea.glsl"
#include "kit/march.glsl"
#include "kit/shot.glsl"
#include "lib/hit.glsl"
#include "lib/sdf.glsl"

const float BAY = 6.0, BAYS = 12.0;     // Metres from one arch to the next along -z, and how many.
const float RADIUS = 2.6, SPRING = 3.4; // Of an arch, and the height at which it starts to curve.

float field(Probe at) {
    vec3 p = at.point;
    sdf_repeat(p.z, BAY, -BAYS, 0.0);
    float off_curve = length(vec2(p.x, max(p.y - SPRING, 0.0))) - RADIUS;
    float arch = sdf_box(vec2(off_curve, p.z), vec2(0.2, 0.28)) - 0.03;
    float flutes = length(abs(vec2(off_curve, p.z)) - vec2(0.23, 0.31)) - 0.09;
    vec3 from_block = vec3(abs(p.x) - RADIUS, abs(p.y - 0.5 * SPRING) - 0.5 * SPRING, p.z);
    float blocks = sdf_box(from_block, vec3(0.32, 0.1, 0.4)) - 0.02;
    return sdf_union_chamfer(max(arch, -flutes), blocks, 0.08);
}

float arcade_distance(vec3 from, vec3 dir) {
    vec3 corner = vec3(RADIUS + 0.4, SPRING + RADIUS + 0.3, 0.5);
    vec2 span = hit_box(from, dir, vec3(-corner.x, 0.0, -BAYS * BAY - corner.z), corner);
    return march(March(from, dir, span, camera_pixel_angle(), 60));
}

vec3 scene(vec2 pixel) {
    vec3 from = camera_eye, dir = camera_ray(pixel), share = vec3(1.0);
    float t = arcade_distance(from, dir);
    if (t == MARCH_MISS && dir.y < 0.0) {
        share = mix(fresnel(WATER, -dir.y), vec3(1.0), 0.15);
        from += sea_distance(dir) * dir;
        dir = sea_reflection(dir);
        t = arcade_distance(from, dir);
    }
    if (t == MARCH_MISS) return share * sky(dir);

    vec3 point = from + t * dir, normal = march_normal(point, 0.002 * t + 0.005);
    float weathering = noise_fbm(point * vec3(5.0, 1.5, 5.0), 2) * ease(-0.3, 1.0, point.y);
    Material stone = Material(vec3(0.9, 0.75, 0.6) * (0.05 + 0.6 * weathering), 0.8, 0.0);
    float sunlit = ease(0.1, 0.4, dot(normal, -dir)); // Or the outlines would sparkle.
    return share * hazed(shade(stone, normal, -dir, sunlit, 1.0), from, dir, t);
}
