// Lays the chunks over the backdrop, and the haze over both. Premultiplied.
#include "kit/layer.glsl"

uniform sampler2D haze;
uniform float sun_intensity;

const float BEFORE_CHUNKS = 0.22; // The share of the haze that is nearer than they are.

vec4 scene(vec2 pixel) {
    vec4 chunks = layer_fetch(pixel);
    vec3 glow = textureLod(haze, pixel / resolution, 0.0).rgb * sun_intensity;
    return vec4(layer_decode(chunks.rgb) + glow * mix(1.0, BEFORE_CHUNKS, chunks.a), chunks.a);
}
