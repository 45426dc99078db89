// Letters that light as neon tubes and then fill with bevelled chrome.
#include "air.glsl"

uniform sampler2D logo_map;
uniform float logo_beat;
in vec2 at;

// What airbrushed chrome always reflects: a blue sky, a hard horizon, and a glowing desert.
vec3 chrome(float height, float blur) {
    float up = saturate(height), down = saturate(-height);
    vec3 sky = mix(vec3(0.01, 0.015, 0.25), vec3(0.05, 0.6, 1.3), square(1.0 - up)) + 0.8 * square(square(square(1.0 - up)));
    vec3 ground = vec3(0.012, 0.0, 0.04) + vec3(1.3, 0.02, 0.7) * down * down + vec3(0.7, 0.7, 0.4) * square(square(down * down));
    return mix(ground, sky, saturate(height / blur + 0.5));
}

void main() {
    vec2 uv = at / vec2(18.0, 4.5) + 0.5;
    vec4 shape = textureLod(logo_map, uv, 0.0);
    float blur = length(fwidth(at)), d = shape.x;
    float age = logo_beat - 2.0 * shape.w - 1.0, lit = saturate(8.0 * age), poured = logo_beat - 16.0;

    float skyline = 0.05 * sin(2.1 * at.x + 0.4 * story) + 0.09 * abs(fract(0.8 * at.x + 0.1 * story) - 0.5);
    vec3 face = chrome(at.y + 0.05 + skyline, blur);
    float facing = dot(shape.yz, rotate(vec2(0.0, 1.0), 0.6 + 0.4 * sin(0.4 * story)));
    vec3 bevel = chrome(0.45 * facing - 0.35, 0.3) + 1.2 * pow(saturate(facing), 8.0);
    vec3 metal = mix(face, bevel, saturate((d + 0.085) / blur + 0.5));
    float glint = at.x + 0.6 * at.y - 24.0 * (fract(poured / 4.0) - 0.4);
    metal *= 1.0 + 2.5 / (1.0 + 12.0 * glint * glint);
    metal = mix(vec3(0.004, 0.002, 0.015) + 0.05 * metal, metal + 2.0 * exp(-3.0 * abs(poured)), saturate(8.0 * poured));

    // A dark plate behind the letters gives them depth, and keeps them clear of what is behind.
    float plate = min(textureLod(logo_map, uv + vec2(-0.003, 0.028), 0.0).x, d) - 0.07;
    float cover = saturate(0.5 - d / blur), spread = 0.012 + 0.6 * blur;
    float tube = exp(-square((d - 0.02) / spread)) * 0.02 / spread, rim = exp(-square(plate / spread)) * 0.01 / spread;
    vec3 neon = mix(vec3(0.1, 1.4, 2.2) * (1.0 + 4.0 * exp(-2.0 * abs(age))), vec3(0.1, 0.2, 0.5), saturate(poured));
    vec3 light = metal * cover + neon * tube + ROSE * (rim * (0.7 + 1.5 * thump));
    frag_color = vec4(light, saturate(0.5 - plate / blur)) * lit;
}
