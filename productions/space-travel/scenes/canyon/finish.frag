// Lays the dust over the picture, and marks by their depth the few pixels that need more: what
// rushes by, for smear.frag; and silhouettes, at the far plane, for smooth.frag. The depth test
// then spares all other pixels those two.
#include "dust.glsl"
#include "seen.glsl"

const float LEAST_EDGE = 0.09;  // In doublings of distance.
const float LEAST_SMEAR = 3.0;  // Pixels.
const float SMEAR_DEPTH = 0.75; // Behind smear.vert.

vec3 scene(vec2 pixel) {
    vec4 seen = texelFetch(color, ivec2(pixel), 0), dust = grown_dust_at(pixel);

    // Derivatives look inside this block of two by two pixels, and one diagonal step looks out.
    vec2 slope = vec2(dFdx(seen.a), dFdy(seen.a)), outward = 2.0 * mod(pixel, 2.0) - 2.0;
    float surprise = abs(seen_at(pixel + outward).a - seen.a - dot(slope, outward));
    float steepness = 0.4 * max(abs(slope.x) + abs(slope.y), abs(dust.z - seen.a));
    gl_FragDepth = dust.w > LEAST_SMEAR ? SMEAR_DEPTH : step(LEAST_EDGE, max(surprise, steepness));
    return through_dust(seen.rgb, dust.xy);
}
