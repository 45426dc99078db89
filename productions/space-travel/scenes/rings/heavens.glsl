// The sky behind the planet and its rings.
#pragma once
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform float sun_turn; // We orbit with the ice, so the sky turns too.

// `giant` is premultiplied.
vec3 over_heavens(vec4 giant, vec3 dir) {
    dir.xz = rotate(dir.xz, 0.35 * sun_turn + 2.55);
    dir.xy = rotate(dir.xy, 0.9);
    // A long lens would show how soft the band is, so it takes in less of the sky's light.
    vec3 tint = vec3(0.3, 0.44, 0.7) * min(2.9 / camera_focal, 1.0);
    // Stars behind thin rings would read as specks of dirt, so they are dimmed twice.
    return giant.rgb + square(1.0 - giant.a) * sky(dir, camera_focal) * tint;
}
