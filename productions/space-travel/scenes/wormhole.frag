vec3 scene(vec2 pixel) { return vec3(0.0); }
