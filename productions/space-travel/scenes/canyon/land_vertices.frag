// Every second row and column of the carved land, which is as fine as the grids go.

uniform sampler2D carved;

vec4 scene(vec2 pixel) { return texelFetch(carved, 2 * ivec2(pixel), 0); }
