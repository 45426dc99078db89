// A jet: a white-hot spine, and strands that twist about it. It fires on the bar at mid-flight,
// and from then on each snare sends a knot up it.
#include "kit/camera.glsl"
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform sampler2D gas_map;
uniform float jets;

in vec3 place;

const float KNOT_SPEED = 4.2; // Schwarzschild radii a beat.

// Three helices, each brighter on its near side. `across` is in the jet's radii.
float strands_at(float across, float along, float cloud) {
    float strands = 0.0, twist = 9.0 * sqrt(along) - 6.0 * time;
    for (int i = 0; i < 3; i++) {
        vec2 helix = rotate(vec2(1.0, 0.0), twist + TAU * float(i) / 3.0);
        float off = across - 0.45 * helix.x + 0.35 * (cloud - 0.5);
        strands += (0.6 + 0.4 * helix.y) / (1.0 + 110.0 * off * off);
    }
    return strands;
}

// It forms above the funnel.
float spine_at(float across, float along) {
    return bell(square(across / 0.3)) / (1.0 + 260.0 * across * across) * ease(1.6, 3.2, along);
}

// The beat on which this gas left the hole, counted from the firing. The jet's edges lag.
float launch_beat(float across, float along, float cloud) {
    float fired = beat - 0.5 * beats, lag = 0.35 * across * across - 0.5 * (cloud - 0.5);
    return fired - (along - 4.0) / KNOT_SPEED - lag;
}

// The snare is on the odd beats, and the jet's head is the brightest knot of all.
float knots_at(float launched) {
    float age = mod(launched + 1.0, 2.0);
    return ease(0.0, 0.12, age) * exp(-4.0 * age) + 2.5 * exp(-2.5 * abs(launched));
}

void main() {
    float across = place.x / place.z, along = place.y;
    vec4 gas = texture(gas_map, vec2(0.028 * along - 0.2 * time, 0.16 * across + 0.012 * along));
    float cloud = gas.r, threads = gas.g;
    float launched = launch_beat(across, along, cloud), knots = knots_at(launched);

    float strands = 0.27 * strands_at(across, along, cloud) * (0.4 + 2.0 * threads);
    float sheath = (strands + 0.25 * cloud * cloud) * (1.0 + 7.0 * knots);
    float spine = spine_at(across, along) * (0.8 + 2.0 * cloud) * (1.0 + 5.0 * knots);
    float plume = bell(across * across) * ease(1.6, 2.9, along) * square(ease(16.0, 2.0, along));
    float power = (sheath + spine) * plume * ease(-0.05, 0.15, launched) * jets;
    power *= ease(1.0, 0.8, abs(normalize(camera_eye).y)); // From the pole, its quad is edge on.

    // It hides the arch behind it, which would otherwise turn it pink.
    vec3 hue = vec3(0.08, 0.3, 1.3) + vec3(0.3, 0.4, 0.3) * min(power, 2.0);
    frag_color = vec4(power * hue, 1.0 - exp(-4.0 * power));
}
