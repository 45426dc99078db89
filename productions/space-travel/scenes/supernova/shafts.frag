// Blurs the glare outward from the heart of the star. It runs twice: short steps, and then long
// ones whose gaps the first run has filled.
#include "blast.glsl"

uniform sampler2D glare;
uniform int shaft_taps;
uniform float shaft_octaves; // How far inward it reaches.

vec4 scene(vec2 pixel) {
    const vec4 FADING = vec4(2.0, 2.6, 2.8, 0.0); // Stops an octave, so rays redden as they go.
    vec2 heart = 0.5 + 0.5 * project(vec3(0.0)).xy / vec2(frame_aspect(), 1.0);
    vec2 away = pixel / resolution - heart;
    float stride = shaft_octaves / float(shaft_taps);
    vec4 sum = vec4(0.0), weight = vec4(1.0 / float(shaft_taps));
    for (int i = 0; i < shaft_taps; i++, away *= exp2(-stride), weight *= exp2(-stride * FADING)) {
        sum += weight * textureLod(glare, heart + away, 0.0);
    }
    return sum;
}
