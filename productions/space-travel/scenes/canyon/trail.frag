// Vapour, torn by the wind.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

uniform sampler2D wind_map;

in vec2 wisp_place;
in vec4 vapour;
in float across;

void main() {
    vec2 wisps = texture(wind_map, wisp_place).zw;
    float body = bell(square(1.2 * across + 0.4 * wisps.y - 0.2));
    float cover = saturate(vapour.a * body * (0.4 + wisps.x));
    frag_color = cover * vec4(vapour.rgb, 0.8);
}
