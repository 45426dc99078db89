// A picture as it is, and opaque.
uniform sampler2D picture;

vec3 scene(vec2 pixel) { return texelFetch(picture, ivec2(pixel), 0).rgb; }
