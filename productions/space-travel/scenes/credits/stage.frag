// The stage: the intro's lake, lying calm under the ringed giant, with an orrery's dial on it.
#include "common/intro/lake.glsl"
#include "common/intro/night.glsl"
#include "giant.glsl"
#include "lens.glsl"
#include "studio.glsl"

uniform Notes kick;
uniform sampler2D giant_picture;

// Premultiplied. It sets as the title is spelled, and leaves the sky to that.
vec4 giant_seen(vec3 dir, float blur, float dusk) {
    const vec3 TINT = vec3(0.2, 0.32, 0.75);
    const vec2 SPAN = 0.75 * GIANT_SPAN;
    const mat2 TILT = mat2(0.94, -0.342, 0.342, 0.94);
    vec2 place = vec2(0.03, 0.19 - 0.36 * dusk);
    vec2 uv = TILT * (dir.xy / max(-dir.z, 0.05) - place) / SPAN + 0.5;
    float texels = blur * float(textureSize(giant_picture, 0).x) / SPAN.x;
    vec4 giant = textureLod(giant_picture, uv, min(log2(texels), 5.0));
    float above_haze = mix(1.0, ease(0.02, 0.2, dir.y), saturate(2.5 * dusk));
    return vec4(giant.rgb * giant.rgb * TINT, giant.a) * above_haze * ease(0.7, 0.3, dusk);
}

// Orbits, each with a light that runs round it, inside a ring of degree marks.
// A wave spreads from each kick.
vec3 dial(vec2 p, float blur) {
    const float MARKS = 120.0;
    float radius = length(p), angle = atan(p.y, p.x + 1e-6) / TAU;
    float footprint = clamp(length(vec2(dFdx(radius), dFdy(radius))) * blur, 1e-4, 0.28);
    float orbit = clamp(round(radius / ORBIT_PITCH), 1.0, ORBITS + 1.0);
    float lines = inlay(radius - orbit * ORBIT_PITCH, 0.008, 1.4 * footprint);
    float trail = fract(angle + 0.37 * orbit * orbit - 0.5 * time / (orbit + 1.0));
    float mark = (fract(angle * MARKS) - 0.5) * TAU * radius / MARKS;
    float wide = length(fwidth(p)) * blur + 1e-4;
    float marks = mix(inlay(mark, 0.012, wide), 0.08, ease(0.06, 0.12, wide)) *
                  ease(footprint, -footprint, abs(radius - (ORBITS + 0.5) * ORBIT_PITCH) - 0.1);
    float wave = ease(0.7, 0.0, abs(radius - 7.0 * kick.since)) * saturate(1.0 - 1.5 * kick.since);
    float running = square(trail * trail * trail);
    return BRASS * (lines * (0.25 + 2.5 * (running + wave)) + 0.2 * marks);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float blur = lens_blur(1e3), sharpness = camera_pixel_angle() / blur;
    Lake lake = lake_seen(camera_eye, dir, blur);
    vec2 place = lake.point.xz;
    float swell = sin(9.0 * place.y + 3.0 * sin(1.3 * place.x + 2.1 * place.y) - 2.0 * time) *
                  ease(0.5, 0.1, lake.blur);
    vec3 bounced = lake_bounce(dir, vec2(0.2, 0.22) * swell);

    float dusk = ease(0.72, 0.81, progress);
    vec3 glow = mix(0.13 * cool_light + 0.03 * warm_light, AFTERGLOW, dusk);
    float starlight = sharpness * (1.0 - lake.wet);
    vec4 giant = giant_seen(bounced, 0.5 * (blur + camera_pixel_angle()), dusk);
    vec3 light = night(bounced, blur, glow, starlight, 0.0, giant); // As the intro opens.
    light *= mix(lake.mirroring, vec3(1.0), 0.15 * house_lights);

    vec3 pool = (0.03 * cool_light + 0.02 * warm_light) / square(1.0 + 0.5 * length_sq(place));
    vec3 inlaid = dial(place, lens_blur(lake.range) / camera_pixel_angle()) + pool;
    return light + inlaid * lake.wet * house_lights;
}
