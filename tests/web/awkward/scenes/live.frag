#version 410 core
// Desktop GLSL, as live coders write it.
uniform float fGlobalTime;
uniform vec2 v2Resolution;
uniform sampler1D texFFTSmoothed;
uniform sampler2D texPreviousFrame, texNoise;
uniform float tilt = 0.5; // [0, 1]
uniform int rings = 6 * 2;
in vec2 out_texcoord;
layout(location = 0) out vec4 out_color;

float t = 3 * fGlobalTime;
struct Hit { float at; vec3 color; };

void main(void) {
    vec2 p = gl_FragCoord.xy / v2Resolution.y * 2 - 1;
    Hit disc = {length(p - vec2(t, 0)), vec3(1, tilt, 0)}, band = {abs(p.y) * 3, vec3(0, 1, 1)};
    Hit near = disc.at < band.at ? disc : band;
    out_color.rgb = near.color * (0.5 + cos(rings * near.at) / 2);
    out_color.b += texture(texFFTSmoothed, out_texcoord.x).r + texture(texNoise, p).r / 4;
    out_color = mix(out_color, texture(texPreviousFrame, out_texcoord), 0.5);
}
