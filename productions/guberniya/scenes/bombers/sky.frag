// The sky behind the bombers.
#include "common/sky.glsl"

vec3 scene(vec2 pixel) { return sky(pixel); }
