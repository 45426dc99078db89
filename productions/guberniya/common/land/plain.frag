// The plain: braids of black sand in still water, which ripples the images that lie under it.
#include "lit.glsl"

uniform sampler2D land_picture;

const vec3 SAND = vec3(0.016, 0.016, 0.018);

// Above zero where sand stands out of the water. `blur` is the pixel's length on the plain.
vec3 sand_bars(vec2 p, float blur) {
    vec3 sum = vec3(0.0);
    float width = 700.0, height = 1.0;
    for (int i = 0; i < 8 && width > blur; i++, width *= 0.36, height *= 0.62) {
        vec3 octave = terrain_noise(p * vec2(0.55, 1.0) / width + 1.3 * sum.x / height * 0.3 + 4.4) - vec3(0.5, 0.0, 0.0);
        sum += ease(1.0, 3.0, width / blur) * vec3(height * octave.x, octave.yz);
    }
    return sum;
}

vec2 ripples(vec2 p, float blur) {
    return terrain_noise(p * vec2(0.5, 1.3) + vec2(0.1, 0.5) * time).yz * ease(0.8, 0.2, blur) +
           terrain_noise(p * vec2(0.05, 0.17) - vec2(0.0, 0.12) * time).yz * 0.6 * ease(6.0, 1.5, blur);
}

vec3 plain_light(vec2 pixel, vec3 dir, float t, vec3 image) {
    vec2 p = camera_eye.xz + t * dir.xz, uv = pixel / resolution;
    float footprint = t * camera_pixel_angle(), blur = footprint / sqrt(-dir.y);
    vec3 bars = sand_bars(p, footprint / -dir.y * 0.5);
    float level = bars.x + 0.9 * ease(-90.0, 0.0, ground_at(p).x) - 0.05;
    float edge = 0.002 + 0.004 * sqrt(blur);
    float sand = ease(-edge, edge, level), dry = ease(0.0, 0.1, level);
    vec2 grain = terrain_noise(p * vec2(5.0, 11.0) + 60.0 * bars.x).yz * ease(0.1, 0.02, blur);
    vec2 tilt = mix(0.0022 * ripples(p, blur), 0.012 * grain, sand);

    // A tilt toward the eye moves the image up or down. Smaller ripples smear it the same way.
    float shift = dot(tilt, dir.xz), smear = mix(0.0012, 0.012, sand);
    vec4 sum = vec4(image, 1.0) * 0.01;
    for (int i = -1; i <= 1; i++) {
        vec4 tap = textureLod(land_picture, uv + vec2(0.15 * tilt.x, shift + smear * float(i)) * camera_focal, 0.0);
        sum += vec4(tap.rgb, 1.0) * step(0.99, tap.a);
    }
    float mirror = mix(0.06, 0.9, pow(1.0 + dir.y, 4.0)) * mix(1.0, 0.3 * square(1.0 - dry), sand);
    vec2 slope = sand * (0.025 * bars.yz + 0.14 * grain) + tilt;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec4 soft = textureLod(land_light, uv, 0.0);
    vec3 own = shade(Material(SAND, mix(0.75, 0.95, dry), 0.0), normal, -dir, soft.y, 1.0) * mix(0.1, 0.45, sand);
    return mix(misted(hazed(own, camera_eye, dir, t), dir, soft.w), sum.rgb / sum.a, mirror);
}

vec3 scene(vec2 pixel) {
    vec4 seen = texelFetch(land_picture, ivec2(pixel), 0);
    vec3 dir = camera_ray(pixel);
    for (; seen.a > 0.5; seen.a = 0.0)
        seen.rgb = plain_light(pixel, dir, min(plain_distance(dir), 1e5), seen.rgb);
    return seen.rgb;
}
