// Packs the galaxy's map into bytes.
#include "spiral_map.glsl"

uniform sampler2D painting;

vec4 scene(vec2 pixel) { return spiral_pack(texelFetch(painting, ivec2(pixel), 0)); }
