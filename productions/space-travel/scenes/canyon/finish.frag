// Lays the dust over the picture, and marks silhouettes for smooth.frag by leaving them at the far
// plane. They are few, and the depth test spares all other pixels the search along them.
#include "dust.glsl"
#include "seen.glsl"

uniform sampler2D grown_dust;

const float LEAST_EDGE = 0.09; // In doublings of distance.

vec3 scene(vec2 pixel) {
    vec4 seen = seen_at(pixel);
    vec2 scale = vec2(textureSize(grown_dust, 0)) / resolution;
    vec3 dust = texelFetch(grown_dust, ivec2(pixel * scale), 0).xyz;

    // Derivatives look inside this block of two by two pixels, and one diagonal step looks out.
    vec2 slope = vec2(dFdx(seen.a), dFdy(seen.a)), outward = 2.0 * mod(pixel, 2.0) - 2.0;
    float surprise = abs(seen_at(pixel + outward).a - seen.a - dot(slope, outward));
    float steepness = 0.4 * max(abs(slope.x) + abs(slope.y), abs(dust.z - seen.a));
    gl_FragDepth = step(LEAST_EDGE, max(surprise, steepness));
    return through_dust(seen.rgb, dust.xy);
}
