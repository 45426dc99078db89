// Stretches a smaller picture over the target.
uniform sampler2D smaller;

vec4 scene(vec2 pixel) { return textureLod(smaller, pixel / resolution, 0.0); }
