// The stars, each at its own depth: first the young cluster, then bright strays, then the faint
// field. The first two kinds take three more quads each, for their diffraction spikes.
#include "dust_layer.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"

uniform int spiked_stars;
uniform Notes chime; // Each note lights one star in five.

out vec3 local, color;
flat out int is_spike;

const int CLUSTER_STARS = 24, NEWBORN_STARS = 3;
const vec3 NEWBORN[NEWBORN_STARS] = vec3[](vec3(-40, 2, 12), vec3(-47, -12, 14), vec3(11, -20, 2));

// How much of a star at `point` on the screen shows, averaged so that it fades behind an edge.
float clearance(vec2 point) {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        sum += clearance_at(point + 0.008 * (vec2(i & 1, i >> 1) - 0.5));
    }
    return square(0.25 * sum);
}

void main() {
    int quad = int(quad_index()), spike_quads = 3 * spiked_stars;
    is_spike = int(quad < spike_quads);
    int star = is_spike == 1 ? quad / 3 : quad - spike_quads;
    vec3 where = 2.0 * hash_unit3(uint(star), 1u) - 1.0, what = hash_unit3(uint(star), 2u);

    bool young = star < CLUSTER_STARS, spiked = star < spiked_stars;
    bool gathered = young || star % 12 == 0;
    vec3 place = gathered ? cluster + where * (young ? 0.0 : 12.0) +
                                normalize(where) * (young ? 6.5 * sqrt(float(star)) : 70.0 * what.z)
                          : vec3(60.0, 130.0, -330.0) + where * vec3(620.0, 380.0, 190.0);
    // Newborn stars glow red through the trunks of the pillars.
    int nursery = spiked_stars - 1 - star;
    bool newborn = nursery >= 0 && nursery < NEWBORN_STARS;
    if (newborn) place = NEWBORN[nursery];
    float power = young    ? 1.3 / (1.0 + 0.45 * float(star * star) / (1.0 + 0.2 * float(star)))
                  : newborn ? 0.05 / float(1 + 2 * nursery)
                  : spiked ? 0.012 + 0.55 * pow(what.x, 9.0)
                           : 0.00012 / square(what.x + 0.05);
    if (gathered) power *= swell;
    float ring = (star + chime.count) % 5 == 0 ? 1.8 : 0.25;
    power *= 1.0 + ring * note_pulse(chime, 2.5) * ease(0.0, 0.04, chime.since);

    vec3 view = camera_space(place);
    vec2 point = view.xy * camera_focal / max(view.z, 1.0);
    float size = sqrt(power) * clamp(sqrt(260.0 / max(view.z, 1.0)), 0.8, 2.0);
    float wanted = is_spike == 1 ? 0.002 + 0.0022 * size : 0.0026 + (spiked ? 0.024 : 0.018) * size;
    float radius = max(wanted, 1.6 * screen_pixel());
    vec2 arm = rotate(vec2(0.0, 0.27 * size), 0.2 + PI / 3.0 * float(quad % 3)) * float(is_spike);

    float heat = gathered ? 0.7 + 0.3 * what.y : 0.8 * what.y * what.y;
    vec3 tint = star_tint(heat) * clearance(point);
    // The banks of the far wall hide most of the field.
    if (!spiked) tint *= ease(1.15, 0.55, cavity_edge(normalize(place - camera_eye)));
    color = (newborn ? vec3(1.5, 0.16, 0.12) : tint) *
            (is_spike == 1 ? 2.6 * sqrt(size) * wanted / radius
                           : 26.0 * size * square(wanted / radius));
    vec4 position = quad_streak(point - arm, point + arm, radius, local);
    gl_Position = view.z > 1.0 ? position : QUAD_HIDDEN;
}
