// Averages away the pattern of the dust's offsets along one axis, and keeps to the silhouettes.
#include "dust.glsl"

uniform vec2 axis;

vec4 scene(vec2 pixel) {
    float remoteness = texelFetch(dust_light, ivec2(pixel), 0).z;
    vec3 sum = vec3(0.0);
    for (int i = -2; i <= 2; i++)
        sum += dust_texel(floor(pixel) + axis * float(i), remoteness) * (abs(i) == 2 ? 0.5 : 1.0);
    return vec4(sum.xy / sum.z, remoteness, 0.0);
}
