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

struct StarKind {
    int number;
    vec3 dice;
    bool young;    // One of the cluster.
    bool gathered; // That, or one of the swarm round it.
    bool spiked;
    int newborn; // Which of those that glow red through the trunks of the pillars, or -1.
};

StarKind star_numbered(int number) {
    bool young = number < CLUSTER_STARS;
    int from_last = spiked_stars - 1 - number; // The last with spikes are the newborn.
    int newborn = from_last >= 0 && from_last < NEWBORN_STARS ? from_last : -1;
    return StarKind(number, hash_unit3(uint(number), 2u), young, young || number % 12 == 0,
                number < spiked_stars, newborn);
}

vec3 place_of(StarKind star) {
    const vec3 FIELD_CENTRE = vec3(60.0, 130.0, -330.0), FIELD_REACH = vec3(620.0, 380.0, 190.0);
    vec3 scatter = 2.0 * hash_unit3(uint(star.number), 1u) - 1.0, outward = normalize(scatter);
    if (star.newborn >= 0) return NEWBORN[star.newborn];
    if (star.young) return cluster + outward * (6.5 * sqrt(float(star.number)));
    if (star.gathered) return cluster + scatter * 12.0 + outward * (70.0 * star.dice.z);
    return FIELD_CENTRE + scatter * FIELD_REACH;
}

// The cluster is numbered from its brightest. Of the others, a few far outshine the rest.
float power_of(StarKind star) {
    float rank = float(star.number);
    if (star.young) return 1.3 / (1.0 + 0.45 * square(rank) / (1.0 + 0.2 * rank));
    if (star.newborn >= 0) return 0.05 / float(1 + 2 * star.newborn);
    if (star.spiked) return 0.012 + 0.55 * pow(star.dice.x, 9.0);
    return 0.00012 / square(star.dice.x + 0.05);
}

// What the music adds to its power, as a factor.
float pulse_of(StarKind star) {
    float ring = (star.number + chime.count) % 5 == 0 ? 1.8 : 0.25;
    return (star.gathered ? swell : 1.0) *
           (1.0 + ring * note_pulse(chime, 2.5) * ease(0.0, 0.04, chime.since));
}

// Through the dust. The banks of the far wall also hide most of the field.
vec3 tint_of(StarKind star, vec3 place, vec2 point) {
    float heat = star.gathered ? 0.7 + 0.3 * star.dice.y : 0.8 * star.dice.y * star.dice.y;
    vec3 tint = star_tint(heat) * clearance(point);
    if (!star.spiked) tint *= ease(1.15, 0.55, cavity_edge(normalize(place - camera_eye)));
    return star.newborn >= 0 ? vec3(1.5, 0.16, 0.12) : tint;
}

void main() {
    int quad = int(quad_index()), spike_quads = 3 * spiked_stars;
    bool spike = quad < spike_quads;
    is_spike = int(spike);
    StarKind star = star_numbered(spike ? quad / 3 : quad - spike_quads);

    vec3 place = place_of(star), view = camera_space(place);
    float depth = max(view.z, 1.0);
    vec2 point = view.xy * camera_focal / depth;
    float size = sqrt(power_of(star) * pulse_of(star)) * clamp(sqrt(260.0 / depth), 0.8, 2.0);

    // Where the pixels force it wider than is wanted, it dims to give the same light.
    float wanted = spike ? 0.002 + 0.0022 * size : 0.0026 + (star.spiked ? 0.024 : 0.018) * size;
    float radius = max(wanted, 1.6 * screen_pixel()), dimming = wanted / radius;
    float brightness = spike ? 2.6 * sqrt(size) * dimming : 26.0 * size * square(dimming);
    color = tint_of(star, place, point) * brightness;

    vec2 arm = rotate(vec2(0.0, 0.27 * size), 0.2 + PI / 3.0 * float(quad % 3)) * float(spike);
    vec4 position = quad_streak(point - arm, point + arm, radius, local);
    gl_Position = view.z > 1.0 ? position : QUAD_HIDDEN;
}
