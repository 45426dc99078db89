// The planet in silhouette. The blast cracks it, strips it and blows it away. Premultiplied.
#include "blast.glsl"
#include "common/smoke.glsl"
#include "common/star.glsl"

in vec2 place;
flat in float ruin, tail;

void main() {
    float r = length(place), blur = 0.7 * fwidth(r) + 1e-3, behind = max(place.x, 0.0);
    vec2 rock = smoke(1.3 * place + 4.0, 4);
    float edge = r - 1.0 + ruin * (1.4 * ruin + 1.6 * rock.x);
    float solid = ease(blur, -blur, edge) * ease(1.0, 0.9, ruin);
    float dawn = exp(min(edge, 0.0) * 9.0) * ease(0.7, -1.0, place.x) * (1.0 - collapse);
    float cracks = exp(-30.0 * abs(rock.y)) * ease(0.0, 0.3, ruin);
    vec3 body = star_glow(1.5 * dawn + 1.7 * cracks) + vec3(0.006, 0.001, 0.001);

    float width = 0.9 + 0.17 * behind;
    vec2 curls = smoke(vec2(2.2 * log(1.0 + 0.5 * behind) - 3.5 * age, 1.3 * place.y / width), 5);
    float within = ease(1.5, 0.2, abs(place.y) / width + 1.2 * curls.x) * ease(-0.6, 0.6, place.x) *
                   ease(tail + 0.01, 0.0, behind + 1.0 - ruin) * ease(1.0, 0.75, ruin);
    float soot = 1.0 - exp(-5.0 * within * exp2(4.0 * curls.x));
    vec3 embers = star_glow(1.8 * exp(-20.0 * abs(curls.y) - 0.25 * behind));
    frag_color = mix(vec4(embers, 1.0) * soot, vec4(body, 1.0), solid);
}
