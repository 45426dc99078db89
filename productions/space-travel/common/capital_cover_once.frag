// As capital_cover.frag, where there is one sample to a pixel. The depth test finds the hulls.

vec3 scene(vec2 pixel) { return vec3(1.0); }
