// The plain: braids of black sand in still water, which ripples the images that lie under it.
#include "lit.glsl"

uniform sampler2D land_picture, plain_light;

const vec3 SAND = vec3(0.012, 0.012, 0.014);

// Above zero where sand stands out of the water. `blur` is the pixel's length on the plain. Each
// octave is warped by the last, and the middle ones are folded into winding channels.
vec3 sand_bars(vec2 p, float blur) {
    vec3 sum = vec3(0.0), octave = vec3(0.0);
    float height = 1.0;
    for (float width = 700.0; width > max(blur, 1.0); width *= 0.33, height *= 0.68) {
        octave = terrain_noise(p * vec2(0.4, 1.0) / width + 1.6 * octave.x + 4.4);
        octave.x -= 0.5;
        bool folded = width < 300.0 && width > 20.0;
        float rise = folded ? 1.6 * min(abs(octave.x), 0.3) - 0.27 : 0.8 * octave.x;
        sum += ease(1.0, 3.0, width / blur) * vec3(height * rise, octave.yz);
    }
    return sum;
}

// The ribs that the tide leaves, a hand apart.
vec3 ripple_marks(vec2 p, float seen) {
    if (seen <= 0.0) return vec3(0.0);
    return seen * terrain_gullies(p / 0.24, vec2(1.0, 0.25) + 0.2 * sin(p.yx * 0.7));
}

// The slope of the water.
vec2 ripples(vec2 p, float blur) {
    vec2 small = terrain_noise(p * vec2(0.5, 1.3) + vec2(0.1, 0.5) * time).yz;
    vec2 swell = terrain_noise(p * vec2(0.05, 0.17) - vec2(0.0, 0.12) * time).yz;
    return 0.0016 * small * ease(0.8, 0.2, blur) + 0.0013 * swell * ease(6.0, 1.5, blur);
}

// A tilt toward the eye moves the image up or down. Finer ripples smear it the same way.
vec3 reflection(vec2 uv, vec3 dir, vec2 tilt, float smear, vec3 undisturbed) {
    vec4 sum = 0.01 * vec4(undisturbed, 1.0);
    for (float i = -1.0; i <= 1.0; i++) {
        vec2 shift = camera_focal * vec2(0.15 * tilt.x, dot(tilt, dir.xz) + smear * i);
        vec4 tap = textureLod(land_picture, uv + shift, 0.0);
        sum += vec4(tap.rgb, 1.0) * step(0.99, tap.a);
    }
    return sum.rgb / sum.a;
}

vec3 plain(vec2 uv, vec3 dir, float t, vec3 image) {
    vec2 p = camera_eye.xz + t * dir.xz;
    float blur = t * land_pixel_angle() / max(-dir.y, 1e-3);
    float ribbed = ease(0.16, 0.04, blur);
    vec3 bars = sand_bars(p, 0.4 * blur), marks = ripple_marks(p, ribbed);
    float level = bars.x + 0.2 * marks.x + 0.9 * ease(-90.0, 0.0, ground_at(p).x) + 0.06;
    float edge = 0.002 + 0.008 * sqrt(blur) + 0.6 * blur * ribbed;
    float sand = ease(-edge, edge, level), wet = square(ease(0.16, 0.0, level));
    vec2 tilt = mix(ripples(p, 0.4 * blur), 0.02 * marks.yz, sand);
    vec2 slope = tilt + sand * (0.025 * bars.yz + 0.16 * marks.yz);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 soft = textureLod(plain_light, uv, 0.0).xyz;
    vec3 own = shade(Material(SAND, 1.0, 0.0), normal, -dir, soft.x, 1.0) * mix(0.1, 0.35, sand);
    float mirror = mix(0.12, 0.9, square(square(1.0 - saturate(dot(normal, -dir))))) *
                   mix(1.0, 0.03 + 0.14 * wet + 0.7 * ease(0.004, 0.0, -dir.y), sand);
    return mix(veiled(own, dir, haze_clarity(camera_eye, dir, t), soft),
               reflection(uv, dir, tilt, mix(0.0008, 0.004, sand), image), mirror);
}

vec3 scene(vec2 pixel) {
    vec4 seen = texelFetch(land_picture, ivec2(pixel), 0);
    vec3 dir = camera_ray(pixel);
    if (seen.a < 0.5) return seen.rgb;
    return plain(pixel / resolution, dir, min(plain_distance(dir), 1e5), seen.rgb);
}
