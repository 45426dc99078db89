// The beacon, over the sky. The jump's shock leaves it as a thin ring, and drags the sky along.
#include "beacon.glsl"

void main() {
    float age = max(since_jump, 0.0) / SHOCK_SECONDS, reach = 0.01 + age * (1.2 + 1.6 * age);
    float strength = saturate(12.0 * age) * saturate(2.0 - 2.0 * age);

    // Each colour's front is at a slightly different radius.
    vec3 behind = vec3(0.993, 0.996, 1.0) - length(from_centre) / reach;
    vec3 front = behind / (0.006 + 1.5 * screen_pixel() / reach);
    float wake = strength * saturate(25.0 * behind.b) * square(saturate(1.0 - 3.0 * behind.b));
    vec3 shock = strength * 0.8 * (CYAN + 0.12) * max(1.0 - abs(front), 0.0) + 0.16 * BLUE * wake;

    vec2 dragged = centre + from_centre * (1.0 - 0.3 * wake);
    vec3 sky = textureLod(backdrop, 0.5 + 0.5 * dragged / vec2(frame_aspect(), 1.0), 0.0).rgb;
    frag_color = vec4(sky * saturate(1.4 - 1.4 * age) + shock + beacon_light(), 1.0);
}
