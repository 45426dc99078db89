// Crossfades two frames of a figure's cycle. The sun lights the hair along its outline.
#include "ridge.glsl"

uniform sampler2D frames;

in vec3 figure_point;
in vec2 figure_uv;
flat in vec2 figure_cycle;

const float CYCLE = 32.0, COLUMNS = 16.0, PIXELS = 256.0; // As in figures.h.

float frame_at(float frame, vec2 uv, float level) {
    float index = figure_cycle.x * CYCLE + mod(frame, CYCLE);
    vec2 cel = vec2(mod(index, COLUMNS), floor(index / COLUMNS)) + clamp(uv, 0.01, 0.99);
    return textureLod(frames, cel * PIXELS / vec2(textureSize(frames, 0)), level).r;
}

void main() {
    float texels = PIXELS * fwidth(figure_uv.y), level = max(log2(texels) - 0.3, 0.0);
    float frame = floor(figure_cycle.y * CYCLE);
    float fade = ease(0.15, 0.85, fract(figure_cycle.y * CYCLE));
    // Locks hang from bellies and hems, and stir in the wind.
    float hair = noise_value(vec2(150.0 * figure_uv.x - 40.0 * figure_uv.y, time));
    vec2 uv = figure_uv + vec2(0.0, 0.03 * hair * hair * ease(0.14, 0.02, abs(figure_uv.y - 0.27)));
    vec2 pair = vec2(frame_at(frame, uv, level), frame_at(frame + 1.0, uv, level));
    // Enlarged, the contour is cut sharp again, to the width of a pixel.
    pair = clamp((pair - 0.5) * max(1.5 / texels, 1.0) + 0.5, 0.0, 1.0);
    float cover = mix(pair.x, pair.y, fade) * ease(0.0, 0.02, figure_uv.y);
    if (cover < 0.02) discard;

    float inner = frame_at(frame + round(fade), uv + vec2(0.0, 0.003), level);
    float fringe = 0.5 * square(1.0 - inner) * ease(0.3, 0.45, uv.y) * hair / max(texels, 1.0);
    frag_color = cover * vec4(backlit(figure_point, vec3(0.02, 0.016, 0.013), fringe), 1.0);
}
