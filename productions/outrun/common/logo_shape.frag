// OUTRUN as a distance field, 18 by 4.5 units: the distance, its slope, and the nearest letter.
#include "lib/maths.glsl"

const float PITCH = 2.6, STROKE = 0.29;

float box(vec2 p, vec2 size, float corner) {
    vec2 q = abs(p) - size + corner;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

// The outline of a rounded box, drawn inward.
float loop(vec2 p, vec2 size) { return abs(box(p, size - STROKE, 0.36)) - STROKE; }

float letter(vec2 p, int index) {
    float stem = abs((index == 5 ? -abs(p.x) : p.x) + 1.18 - STROKE) - STROKE, d = 0.0;
    if (index == 0) d = loop(p, vec2(1.18, 1.0));
    if (index == 1 || index == 4) d = loop(p - vec2(0.0, 1.0), vec2(1.18, 2.0));
    if (index == 2) d = min(abs(p.x) - 1.1 * STROKE, 1.0 - 2.0 * STROKE - p.y);
    if (index == 3) {
        float leg = max(abs(0.85 * (p.x - 0.86) + 0.53 * (p.y + 1.0)) - STROKE, p.y + 0.1);
        d = min(min(stem, leg), loop(p - vec2(-1.0, 0.27), vec2(2.18, 0.73)));
    }
    float slash = abs(dot(p, vec2(0.77, 0.64))) - STROKE;
    if (index == 5) d = min(stem, slash);
    return max(d, box(p, vec2(1.18, 1.0), 0.0));
}

vec2 word(vec2 p) {
    p.x -= 0.28 * p.y;
    float index = clamp(floor(p.x / PITCH + 3.0), 0.0, 5.0);
    return vec2(letter(p - vec2((index - 2.5) * PITCH, 0.0), int(index)), index);
}

vec4 scene(vec2 pixel) {
    vec2 p = (pixel / resolution - 0.5) * vec2(18.0, 4.5), here = word(p), e = vec2(0.012, 0.0);
    vec2 slope = vec2(word(p + e).x - word(p - e).x, word(p + e.yx).x - word(p - e.yx).x);
    return vec4(here.x, slope / (2.0 * e.x), here.y);
}
