// The lights of the remnant.
#pragma once

const vec3 HYDROGEN_PINK = vec3(1.0, 0.11, 0.22);
const vec3 SULPHUR_GOLD = vec3(1.0, 0.42, 0.14);
const vec3 OXYGEN_TEAL = vec3(0.03, 0.58, 0.78);
const vec3 SHOCK_BLUE = vec3(0.45, 0.7, 1.3);
const vec3 PULSAR_BLUE = vec3(0.14, 0.26, 1.0);
