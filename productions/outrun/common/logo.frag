// Letters that light as neon tubes, one on every other beat, and then fill with bevelled chrome.
#include "air.glsl"

uniform sampler2D logo_map;
uniform float logo_beat;
in vec2 at;

// What airbrushed chrome always reflects: a blue sky, a hard horizon, and a glowing desert.
vec3 mirrored(float height, float blur) {
    float low = square(1.0 - saturate(height)), deep = square(saturate(-height));
    vec3 sky = mix(vec3(0.01, 0.015, 0.25), vec3(0.05, 0.6, 1.3), low) + 0.8 * fourth(low);
    vec3 ground = vec3(1.3, 0.02, 0.7) * deep + vec3(0.7, 0.7, 0.4) * fourth(deep);
    return mix(ground + vec3(0.012, 0.0, 0.04), sky, saturate(height / blur + 0.5));
}

vec3 chrome(vec3 shape, float blur) {
    float facing = dot(shape.yz, rotate(vec2(0.0, 1.0), 0.6 + 0.4 * sin(0.4 * story)));
    vec3 bevel = mirrored(0.45 * facing - 0.35, 0.3) + 1.2 * square(fourth(saturate(facing)));
    vec3 face = mirrored(at.y + 0.05 + 0.06 * sin(2.1 * at.x + 0.4 * story), blur);
    return mix(face, bevel, saturate((shape.x + 0.085) / blur + 0.5));
}

float tube(float offset, float spread) { return exp(-square(offset / spread)) * 0.02 / spread; }

void main() {
    vec2 uv = at / vec2(18.0, 4.5) + 0.5;
    vec4 shape = textureLod(logo_map, uv, 0.0);
    float blur = length(fwidth(at)) + 1e-5, spread = 0.012 + 0.6 * blur;
    float age = logo_beat - 2.0 * shape.w - 1.0, poured = saturate(8.0 * (logo_beat - 16.0));
    vec3 metal = chrome(shape.xyz, blur);
    metal = mix(0.05 * metal, metal + 2.0 * exp(-3.0 * abs(logo_beat - 16.0)), poured);
    vec3 neon = vec3(0.1, 1.4, 2.2) * (1.0 + 4.0 * exp(-2.0 * abs(age))) * (1.0 - 0.8 * poured);

    // A dark plate behind the letters gives them depth, and keeps them clear of what is behind.
    float plate = min(textureLod(logo_map, uv + vec2(-0.003, 0.028), 0.0).x, shape.x) - 0.07;
    vec3 light = metal * saturate(0.5 - shape.x / blur) + neon * tube(shape.x - 0.02, spread);

    // Once a bar, a glint runs along the top bevel.
    float run = fract(logo_beat / 4.0);
    vec2 off = abs(at - vec2(14.0 * run - 7.0, 0.95)) + 0.3 * blur;
    float glint = square(max(1.0 - sqrt(off.x) - sqrt(off.y), 0.0)) * sin(PI * run);
    light += 14.0 * glint * poured;
    light *= mix(0.04, 1.0, ease(1.7, 3.3, abs(story - 32.0))); // It goes out to rush overhead.
    frag_color = vec4(light, saturate(0.5 - plate / blur)) * saturate(8.0 * age);
}
