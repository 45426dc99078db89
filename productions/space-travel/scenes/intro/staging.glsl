// Where everything is at this instant, from staging.c.
#pragma once
#include "common/held_pulse.glsl"
#include "common/intro/copper.glsl"
#include "kit/camera.glsl"

uniform Notes kick;
uniform vec3 logo_place;
uniform float landed;    // Beats since the logo landed.
uniform float launch;    // From 0 to 1 as the eye goes from the water to the logo, and on.
uniform float horizon;   // Its height in screen units.
uniform float orbit;     // Radians to the right of the logo's front.
uniform float opening;   // From 0 to 1 as the braid opens into the tunnel.
uniform float starlight; // From 0 to 1 as the star at the end of the tunnel swells.

// The Carousel: its size is radius, thickness and focus, and its angles are turn, gap and twist.
uniform vec3 bars_centre, bars_size, bars_angles;
uniform mat3 bars_axes;
uniform vec2 bars_ends;

Carousel staging_bars() {
    return Carousel(bars_centre, bars_axes, bars_ends, bars_size.x, bars_size.y, bars_angles.x,
                    bars_angles.y, bars_angles.z, bars_size.z, 0.4 * opening + 0.6 * starlight);
}

float thump() { return held_pulse(kick, 7.0); }
