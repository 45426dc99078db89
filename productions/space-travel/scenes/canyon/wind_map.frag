// A tile of what the wind shapes: two ripples' slopes, billows of mist, and combed streaks.
#include "facets.glsl"

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float broad = tiled_fbm(uv, 4.0, 5);
    vec2 warped = uv + 0.03 * broad;
    return 0.5 + vec4(tiled_fbm(warped + 0.5, 8.0, 3), tiled_fbm(warped, 16.0, 2), broad,
                      tiled_fbm(uv + 0.25, 8.0, 3));
}
