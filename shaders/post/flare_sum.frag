// Adds a flare to the glow, whose texels are each four of the frame's pixels.
uniform sampler2D bright;
uniform vec3 tint;

vec3 scene(vec2 pixel) { return tint * textureLod(bright, 4.0 * pixel / frame_size, 0.0).rgb; }
