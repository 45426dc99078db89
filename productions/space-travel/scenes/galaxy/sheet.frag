// The sheet at full size, inside soft light that is drawn smaller.
#include "disc.glsl"
#include "glow_in.glsl"

vec4 scene(vec2 pixel) { return galaxy_seen(camera_ray(pixel), read_glow(pixel / resolution)); }
