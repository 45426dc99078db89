// The soft light alone, for the rows above the sheet's far rim.
#include "glow_in.glsl"

vec4 scene(vec2 pixel) {
    Glow glow = read_glow(pixel / resolution);
    vec3 through = pow(vec3(glow.clear), DUST_REDDENING);
    return vec4(glow.before + through * glow.behind, 1.0 - through.g);
}
