// What is shown with music that plays alone, or for a production that has yet to load.
vec3 scene(vec2 pixel) { return vec3(0.0); }
