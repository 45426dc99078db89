// A traced ball of dark, tinted metal. It mirrors the studio and its neighbours, and they it.
#include "kit/camera.glsl"
#include "lib/noise.glsl"
#include "mirrored.glsl"
#include "studio.glsl"

flat in vec4 own_sphere, own_tint;
flat in vec2 side_blur;
flat in vec4 other_spheres[NEIGHBOURS];
flat in uvec4 other_tints[NEIGHBOURS / 4];

// How much of a beam `width` wide a sphere stops, if it passes `miss` from the centre.
float stopped(float radius, float miss, float width) {
    return ease(-0.5, 0.5, (radius - miss) / width) * min(2.0 * radius / width, 1.0);
}

// The neighbour that a ray from the ball meets first, or passes closest to for its `spread`.
vec4 neighbour_met(vec3 p, vec3 dir, float spread, out uint tint) {
    vec4 met = vec4(0.0, -9.0, 0.0, 0.0);
    float nearest = 1e3;
    tint = 0u;
    for (int i = 0; i < NEIGHBOURS; i++) {
        vec4 other = other_spheres[i];
        vec3 to = other.xyz - p;
        float ahead = dot(to, dir), miss_sq = length_sq(to) - ahead * ahead;
        if (ahead > 0.02 && ahead < nearest && other.w > 1e-3 &&
            miss_sq < square(other.w + 0.5 * spread * ahead)) {
            nearest = ahead;
            met = other;
            tint = other_tints[i / 4][i % 4];
        }
    }
    return met;
}

// A ball's own glow: deep in colour at the limb, and white hot where it is `facing` the ray.
vec3 lamp_light(vec4 tint, float facing) {
    float heat = tint.a * facing, core = square(square(facing * facing));
    vec3 deep = tint.rgb * tint.rgb / max(max(tint.r, tint.b), 0.1);
    return tint.a * (0.7 * deep + heat * (tint.rgb * heat + (5.0 * tint.rgb + 1.4 * heat) * core));
}

// The boiling surface of a lamp as large as a sun: 1 where it is hottest.
float granules(vec3 normal, float radius, float width) {
    float swell = noise_value(5.0 * normal + 0.3 * time);
    float grain = noise_value(vec3(rotate(normal.xy, 0.6), normal.z) * 21.0 + 3.0 * swell - time);
    float cooler = 0.2 * square(swell) + 0.17 * square(grain) * ease(0.08, 0.02, width / radius);
    return 1.0 - cooler * ease(0.16, 0.2, radius);
}

// The light that leaves the ball back along `dir`, in a beam that is `width` wide there.
vec3 ball_light(vec3 eye, vec3 dir, float width) {
    const int BOUNCES = 2;
    vec4 sphere = own_sphere, tint = own_tint;
    vec3 light = vec3(0.0), carried = vec3(1.0), p = eye;
    float spread = 0.012, share = 1.0;
    for (int bounce = 0; bounce < BOUNCES && share > 0.0; bounce++) {
        vec3 to = sphere.xyz - p, off = (dir * dot(to, dir) - to) / sphere.w;
        float facing = sqrt(max(1.0 - length_sq(off), 0.02));
        vec3 normal = normalize(off - dir * facing);
        p = sphere.xyz + sphere.w * normal;
        dir = reflect(dir, normal);
        spread = min(spread + 1.5 * width / (sphere.w * (facing + 0.1)), 0.9);

        // The mirror's tint gives way to white at a glance.
        light += carried * lamp_light(tint, facing * granules(normal, sphere.w, width));
        carried *= mix(0.62 * tint.rgb + 0.04, vec3(0.8), square(square(1.0 - facing))) *
                   (1.0 - 0.97 * tint.a);

        uint word = 0u;
        sphere = neighbour_met(p, dir, spread, word);
        tint = tint_unpack(word);
        to = sphere.xyz - p;
        float ahead = max(dot(to, dir), 0.02);
        width = spread * ahead;
        share = stopped(sphere.w, length(to - dir * ahead), width);
        light += carried * (1.0 - share) * studio(p, dir, spread);
        carried *= share;
    }
    return light + carried * tint.rgb * (0.06 + 2.0 * tint.a);
}

void main() {
    vec3 flip = vec3(1.0, side_blur.x, 1.0), eye = camera_eye * flip;
    vec3 dir = camera_ray(gl_FragCoord.xy) * flip, to_centre = own_sphere.xyz - eye;
    float range = dot(to_centre, dir);
    float cover = stopped(own_sphere.w, length(to_centre - dir * range), side_blur.y);

    int samples = cover <= 0.0 || quality == 0 ? 1 : 13 * quality - 6;
    vec3 light = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        float reach = sqrt(float(i) / float(samples)) * 0.45 * side_blur.y / range;
        vec3 offset = camera_basis * vec3(rotate(vec2(reach, 0.0), 2.4 * float(i)), 0.0);
        vec3 seen = ball_light(eye, normalize(dir + offset * flip), 0.8 * side_blur.y);
        light += seen / (1.0 + 0.08 * max(seen.r, seen.b)); // Or a highlight stays jagged.
    }
    light /= float(samples);
    light /= 1.0 + 2.0 * (1.0 - cover) * max(light.r, light.b);

    float height = eye.y + dir.y * range;
    float shown = side_blur.x > 0.0 ? 1.0 : 0.4 * exp(-0.8 * height) * house_lights;
    frag_color = vec4(light * shown, side_blur.x > 0.0 ? 1.0 : 0.8 * house_lights) * cover;
}
