// Blurs what rushes by, lays the dust over the picture, and marks silhouettes for smooth.frag by
// leaving them at the far plane. They are few, and the depth test spares all other pixels.
#include "dust.glsl"
#include "kit/camera.glsl"
#include "seen.glsl"

uniform sampler2D grown_dust;
uniform mat4 shutter_matrix; // The camera's, when the shutter opened.

const float LEAST_EDGE = 0.09; // In doublings of distance.

const float LONGEST_SHARP = 3.0; // Pixels of blur, beyond which an edge needs no smoothing.

// In pixels. The floor is mostly water, and what that reflects is far off and moves little.
vec2 motion_at(vec2 pixel, float remoteness) {
    vec3 p = camera_eye + camera_basis * vec3(screen_point(pixel) / camera_focal, 1.0) * exp2(remoteness);
    vec4 before = shutter_matrix * vec4(p, 1.0);
    return (pixel - (0.5 + 0.5 * before.xy / before.w) * resolution) * (p.y < 0.1 ? 0.25 : 1.0);
}

// What stands still takes one tap.
vec3 smeared(vec2 pixel, vec2 motion, float reach) {
    float spacing = quality == 2 ? 1.0 : 1.3 + resolution.y / 500.0;
    float taps = clamp(ceil(reach / spacing), 1.0, quality == 2 ? 32.0 : 8.0);
    vec2 stride = motion / taps, at = pixel + 0.5 * (stride - motion);
    vec3 sum = vec3(0.0);
    for (float i = 0.0; i < taps; i++, at += stride) sum += seen_at(at).rgb;
    return sum / taps;
}

vec3 scene(vec2 pixel) {
    vec4 seen = seen_at(pixel);
    vec2 scale = vec2(textureSize(grown_dust, 0)) / resolution;
    vec3 dust = texelFetch(grown_dust, ivec2(pixel * scale), 0).xyz;

    // Derivatives look inside this block of two by two pixels, and one diagonal step looks out.
    vec2 slope = vec2(dFdx(seen.a), dFdy(seen.a)), outward = 2.0 * mod(pixel, 2.0) - 2.0;
    float surprise = abs(seen_at(pixel + outward).a - seen.a - dot(slope, outward));
    float steepness = 0.4 * max(abs(slope.x) + abs(slope.y), abs(dust.z - seen.a));
    vec2 motion = motion_at(pixel, seen.a);
    float reach = length(motion);
    gl_FragDepth = step(LEAST_EDGE, max(surprise, steepness)) * step(reach, LONGEST_SHARP);
    return through_dust(smeared(pixel, motion, reach), dust.xy);
}
