// What the editor shows in place of a production that has yet to load.
vec3 scene(vec2 pixel) { return vec3(0.0); }
