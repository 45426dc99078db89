// What the remnant's vertex shaders share: see remnant_look.
#pragma once

uniform mat4 remnant_matrix;
uniform vec3 remnant_eye;
uniform float remnant_radius, remnant_pulse, remnant_brightness, remnant_heat;

// The brightness at `point`, in radii of the front, as the ripple passes.
float remnant_glow(vec3 point) {
    float ripple = (length(point) - remnant_pulse) / 0.14;
    return remnant_brightness * (1.0 + 0.9 * exp(-ripple * ripple));
}
