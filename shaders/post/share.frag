// One sample's part of a frame.
#include "picture.glsl"

uniform float share;

vec3 scene(vec2 pixel) { return share * finite_light(texelFetch(picture, ivec2(pixel), 0).rgb); }
