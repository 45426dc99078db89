// What pebbles and chunks share: their chipped surface, and the light on frost. All is in the
// stone's own space, as chunk.vert gives it.
#pragma once
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "lib/maths.glsl"
#include "lib/volume.glsl"

uniform sampler3D fracture;
uniform float sun_intensity;

in vec3 point;
in vec3 form;
in float shown;
flat in vec4 eye_and_size;
flat in vec4 sun_and_dice;
flat in vec4 pole_and_sunlight;
flat in vec4 veil;

const vec3 SUNLIGHT = vec3(1.0, 0.71, 0.38), RING_GOLD = vec3(1.0, 0.76, 0.56);
const vec3 ICE_FILL = vec3(0.018, 0.029, 0.044); // From the other stones.

// See fracture.grid. Each part runs from -1 to 1.
vec4 chips(vec3 place) { return textureLod(fracture, place, 0.0) * 2.0 - 1.0; }

vec3 tilted(vec3 face, vec3 tilt) { return normalize(face + tilt - face * dot(tilt, face)); }

// Sunlight that bubbles scatter along `dir`, after a `path` through the ice.
vec3 scattered(float path, vec3 dir) {
    // Two lights, because one that faded from gold to blue would pass through green.
    vec3 thin = 1.8 * SUNLIGHT * exp(-10.0 * path);
    vec3 thick = vec3(0.15, 0.27, 0.33) * exp(-vec3(3.3, 1.75, 1.15) * path);
    return (thin + thick * ease(0.1, 0.45, path)) * pole_and_sunlight.w *
           (0.3 + 0.36 * henyey_greenstein(dot(dir, sun_and_dice.xyz), 0.62));
}

// Light wraps round frost, so a backlit stone wears a crescent.
vec3 frost_light(vec3 normal, vec3 dir) {
    float lit = pole_and_sunlight.w * square(saturate(dot(normal, sun_and_dice.xyz) + 0.34));
    float grazing = square(1.0 - abs(dot(normal, dir)));
    return SUNLIGHT * lit * (1.1 + 8.0 * grazing) + 0.035 * RING_GOLD * grazing +
           ICE_FILL * (1.0 + 0.9 * dot(normal, pole_and_sunlight.xyz));
}

// Single crystals flash as they turn.
vec3 glitter(vec3 crystal, vec3 dir) {
    float facing = saturate(dot(crystal, normalize(sun_and_dice.xyz - dir + 1e-4)));
    return SUNLIGHT * pole_and_sunlight.w * pow(facing, 110.0);
}

// The sheet is already in the frame, so a stone gives way to it by turning transparent.
vec4 behind_dust(vec3 light) {
    return layer_encode((light * (1.0 - veil.a) + veil.rgb) * sun_intensity) * saturate(shown);
}
