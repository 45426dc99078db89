// Stands before a shader that defines `transition`. `progress` runs from 0 to 1 across it.
uniform sampler2D outgoing; // Both are linear HDR, and the size of the frame.
uniform sampler2D incoming;

vec3 outgoing_at(vec2 pixel) { return textureLod(outgoing, pixel / resolution, 0.0).rgb; }
vec3 incoming_at(vec2 pixel) { return textureLod(incoming, pixel / resolution, 0.0).rgb; }
