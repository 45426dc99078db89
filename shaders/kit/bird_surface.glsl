// What a bird's fragment shader is told. It writes its light, premultiplied by bird_coverage.
#pragma once
#include "lib/maths.glsl"

flat in vec4 bird_place;
flat in vec3 bird_pose;

// From the bird's body to this fragment, with x along its wings.
vec2 bird_pixel() { return rotate(gl_FragCoord.xy - bird_place.xy, bird_pose.z); }

// Two bent wings and a body. What is thinner than a pixel grows faint, and does not flicker.
float bird_coverage() {
    const float WRIST = 0.42;
    vec2 p = bird_pixel();
    float reach = bird_place.z, along = min(abs(p.x) / reach, 1.0);
    float wing = reach * dot(bird_pose.xy, vec2(min(along, WRIST), max(along - WRIST, 0.0)));
    float thickness = reach * (0.24 * (1.05 - along * along) + 0.16 * ease(0.2, 0.05, along));
    float across = clamp(0.5 * thickness + 0.6 - abs(p.y - wing), 0.0, min(thickness, 1.0));
    float lengthwise = clamp(reach + 0.5 - abs(p.x), 0.0, min(2.0 * reach, 1.0));
    return across * lengthwise * bird_place.w;
}
