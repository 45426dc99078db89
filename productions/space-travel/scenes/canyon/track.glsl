// Where a point of the fighter has lately been, and the light on the mist that it leaves there.
#pragma once
#include "kit/camera.glsl"
#include "light.glsl"

const int TRACK_POINTS = 32;

uniform vec4 track[TRACK_POINTS]; // From now back. In w, how hard the afterburner burned.
uniform float track_seconds;

// `age` runs from 0 to 1 along the track.
vec4 track_at(float age) {
    float place = 0.999 * saturate(age) * float(TRACK_POINTS - 1);
    return mix(track[int(place)], track[int(place) + 1], fract(place));
}

// Gold in the sun, most of all against it, and violet in the shade.
vec3 mist_light(vec3 p) {
    vec3 dir = normalize(p - camera_eye);
    float phase = 0.2 + 0.04 * henyey_greenstein(dot(dir, sun_direction), 0.55);
    return 0.42 * SKYLIGHT + 0.5 * CLIFF_GLOW + 0.25 * horizon_light(dir) +
           sunlight() * vec3(1.0, 0.85, 0.7) * phase * sunlit(p);
}
