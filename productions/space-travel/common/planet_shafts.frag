// One of three stages that find how blocked the line is from each pixel to the sun (after Mitchell,
// "Volumetric Light Scattering as a Post-Process", GPU Gems 3). Their taps multiply up to 216.
#include "planet.glsl"

uniform sampler2D source; // What covers the sky at stage 0, and then what the last stage made.
uniform vec2 sun_point;
uniform int stage;

vec3 scene(vec2 pixel) {
    const int TAPS = 6;
    const float NEAREST = 0.12; // How close the last tap comes, as a share of the way from the sun.
    float shrink = pow(NEAREST, pow(float(TAPS), float(stage - 3)));
    vec2 sun = screen_uv(sun_point), offset = pixel / resolution - sun;
    float shade = 0.0;
    for (int i = 0; i < TAPS; i++, offset *= shrink)
        shade += textureLod(source, sun + offset, 0.0).r;
    return vec3(shade / float(TAPS));
}
