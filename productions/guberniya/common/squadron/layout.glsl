// Where things are on a bomber: metres from its middle, with the nose toward -z.
#pragma once

uniform mat4 bomber_places[9];

const float POD_INNER = 10.4, POD_OUTER = 18.3;

// The middle of the wing's chord, `x` out from the fuselage. It droops, then flexes up.
vec3 wing_line(float x) { return vec3(x, 1.5 + x * (0.0022 * x - 0.07), 0.63 * x - 7.9); }

// Between the intakes of a pair of engines.
vec3 pod_mouth(float x) { return vec3(x, -1.0, 0.7 * x - 17.2); }
