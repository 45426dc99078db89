// The intro's choreography. It opens flat on, as 1990 had it. Then the camera circles the logo,
// the bars wind round it, swing toward the eye as a tunnel, and the camera flies up that.
#pragma once
#include "copper.glsl"

const float FOCAL = 2.2;
const vec3 LOGO_PLACE = vec3(0.0, 1.05, 0.0);
const float LANDING = 4.0; // The beat on which the logo lands.

struct Flight {
    vec3 eye;
    mat3 basis;    // Right, up and forward.
    float orbit;   // Radians to the right of the logo's front.
    float horizon; // Its height in screen units.
    float launch;  // From 0 to 1 as the eye goes from the water to the logo, and on beyond it.
    Carousel bars;
};

// `at` runs from 0 to 32 through the scene, and the bars have made `turns`.
Flight flight_at(float at, float turns) {
    float winding = ease(13.0, 18.0, at), swing = ease(16.0, 24.0, at);
    float launch = square(max(at - 23.5, 0.0) / 6.2);
    float orbit = 0.58 * ease(10.0, 17.0, at) - 0.26 * ease(4.0, 11.0, at) - 0.32 * swing;

    float back = 2.4 + 0.2 * winding;
    vec2 round_logo = rotate(vec2(1.0, 0.0), orbit);
    vec3 stand = vec3(back * round_logo.y, 0.16, back * round_logo.x);
    vec3 to_logo = normalize(LOGO_PLACE - stand);
    vec3 forward = normalize(to_logo - vec3(0.0, 0.19 * (1.0 - ease(21.0, 28.5, at)), 0.0));
    vec3 right = vec3(round_logo.x, 0.0, -round_logo.y), up = cross(right, forward);

    Carousel bars = straight_bars(TAU * (turns + 0.08 * launch));
    vec3 axis = normalize(mix(vec3(1.0, 0.0, 0.0), to_logo, swing));
    vec3 third = normalize(vec3(-axis.z, 0.0, axis.x));
    bars.axes = mat3(axis, cross(third, axis), third);
    // The logo slips inside the carousel while all seven bars are on its far side.
    bars.centre = mix(bars.centre, LOGO_PLACE, ease(11.3, 14.8, at));
    // The near ends draw in, so as to pass the eye safely, and then reach out round it.
    bars.ends.x += 7.8 * ease(13.0, 19.0, at) - 4.0 * ease(21.0, 28.0, at);
    bars.ends.y += 3.0 * launch;
    bars.radius += 0.12 * winding + 0.58 * ease(16.0, 21.5, at);
    bars.thickness += 0.052 * swing * swing - 0.028 * winding;
    bars.gap = mix(bars.gap, TAU / BARS, winding);
    bars.twist = 1.05 * winding - 0.3 * swing;
    bars.focus += 1.2 * swing - 0.3 * winding;
    return Flight(mix(stand, LOGO_PLACE, launch), mat3(right, up, forward), orbit,
                  -FOCAL * forward.y / up.y, launch, bars);
}

// How far the logo is above its place. After it lands, each bounce is half as long as the last.
float logo_drop() {
    const float GRAVITY = 0.75;
    float early = LANDING - beat;
    if (early > 0.0) return GRAVITY * early * (2.0 + early);
    float left = max(LANDING + 2.0 - beat, 1e-3), hop = exp2(floor(log2(left)));
    return GRAVITY * (left - hop) * (2.0 * hop - left);
}
