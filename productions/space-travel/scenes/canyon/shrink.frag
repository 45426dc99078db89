// Halves a picture: each pixel falls between four texels, and takes their mean.

uniform sampler2D large;

vec4 scene(vec2 pixel) { return textureLod(large, pixel / resolution, 0.0); }
