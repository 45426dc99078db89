// Ragged mist, which thins to nothing at the water.
#include "lib/maths.glsl"

uniform sampler2D wind_map;

in vec2 corner, wisp_place;
in vec4 mist;
in float height;

void main() {
    float body = max(1.0 - dot(corner, corner), 0.0);
    vec2 wisps = textureLod(wind_map, wisp_place, 1.0).zy;
    float torn = max(2.6 * wisps.x + wisps.y - 1.0, 0.0);
    float cover = mist.a * square(body) * torn * saturate(4.0 * height);
    frag_color = 0.4 * min(cover, 1.0) * vec4(mist.rgb, 1.0);
}
