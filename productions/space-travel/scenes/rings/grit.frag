// A stone of the atlas: a polygon, cut as a gem is.
// Premultiplied: the normal in xy, the albedo in z and the cover in w.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

in vec2 local;
flat in uint stone;

const int SIDES = 6;

void main() {
    vec3 what = hash_unit3(stone, 1u);
    vec2 normal = vec2(0.0);
    float out_by = 0.0;
    for (int i = 0; i < SIDES; i++) {
        vec3 dice = hash_unit3(stone, uint(i) + 2u);
        float turns = what.x + (float(i) + 0.7 * dice.x) / float(SIDES);
        vec2 facing = rotate(vec2(1.0, 0.0), TAU * turns);
        float reach = dot(local, facing) / mix(0.45, 0.85, dice.y);
        if (reach > out_by) normal = facing * mix(0.4, 0.9, dice.z);
        out_by = max(out_by, reach);
    }
    float cover = saturate(0.5 + (1.0 - max(out_by, length(local))) / (1.5 * fwidth(local.x)));
    frag_color = cover * vec4(mix(0.6 * local, normal, 0.6), mix(0.6, 1.4, what.z), 1.0);
}
