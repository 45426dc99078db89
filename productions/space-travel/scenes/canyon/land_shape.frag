// Carves the landforms. Hard beds stand as cliffs and soft ones weather back to talus, so all share
// one stepped profile; spurs, joints and gullies then wear it differently at every bearing.
#include "facets.glsl"
#include "land.glsl"

uniform float radii[FORMS];

// From the foot up, each slope's run, the height of its top, and how far rubble may raise that.
// Coarse grids keep every second or fourth, so the boldest rims come at those places.
const int SLOPES = 16, RIM = 12;
const vec3 PROFILE[SLOPES] = vec3[](
    vec3(12.0, 2.0, 1.5), vec3(10.0, 9.0, 6.0), vec3(0.8, 17.0, 0.0), vec3(0.6, 25.0, 0.0),
    vec3(10.0, 31.0, 3.5), vec3(0.8, 39.0, 0.0), vec3(11.0, 46.0, 3.0), vec3(11.0, 55.0, 9.0),
    vec3(1.5, 72.0, 0.0), vec3(0.5, 85.0, 0.0), vec3(0.5, 97.0, 0.0), vec3(0.5, 109.0, 0.0),
    vec3(6.0, 113.0, 2.0), vec3(1.0, 123.0, 0.0), vec3(9.0, 130.0, 0.0), vec3(0.0, 133.0, 0.0));

const float WIDEST_BUTTE = 50.0; // In radius.
const int ARCH_TAPS = 13;

float signed_noise(vec2 p, float seed) { return 2.0 * noise_value(vec3(p, seed)) - 1.0; }

// Round bays between sharp spurs, from -1 to 1.
float spurs(vec2 p, float seed) { return 1.0 - 4.16 * abs(noise_gradient(vec3(p, seed + 0.4))); }

// How far jointing and bedding move a cliff's face. `around` is in turns of a face `girth` long.
float fracture(float around, float girth, float height, vec2 plan, float seed) {
    float lean = signed_noise(plan / 9.0 + height / 31.0, seed);
    vec3 counts = ceil(girth / vec3(17.0, 6.0, 3.2));
    Facet buttress = facet(vec2(around * counts.x, height / 75.0), vec2(counts.x, 99.0), seed);
    Facet column = facet(vec2(around * counts.y + 0.1 * lean, height / 26.0),
                         vec2(counts.y, 99.0), seed + 1.0);
    Facet block = facet(vec2(around * counts.z, height / 4.5), vec2(counts.z, 99.0), seed + 2.0);
    float massive = ease(56.0, 64.0, height) * ease(108.0, 98.0, height);
    float ledges = bed(height / 2.6 + 0.2 * lean, 64.0).x - 0.5;
    return mix(1.8, 3.4, massive) * buttress.height - 2.2 * ease(0.12, 0.0, buttress.edge) +
           1.15 * column.height - 0.5 * ease(0.14, 0.0, column.edge) +
           mix(0.5, 0.15, massive) * block.height + mix(2.8, 0.8, massive) * ledges;
}

// What is left of a mesa has lost its cap, and breaks off in steps. The least of them are fins.
// `p` is the mesa's point, and `skirt` runs from 1 at its foot to 0 at its great cliff.
vec4 butte(vec3 p, float radius, float skirt) {
    float foot = PROFILE[7].y, rim = PROFILE[RIM - 1].y, fin = ease(30.0, 15.0, radius);
    float tower = max(min(p.y, mix(rim, p.y, 0.2)) - foot, 0.0);
    p.xz *= 1.0 + fin * vec2(0.6, -0.15) * (1.0 - 0.8 * skirt);
    float shoulder =
        ease(-1.5, 1.5, p.x - 0.35 * radius) + 0.6 * ease(1.0, -1.0, p.x + 0.7 * radius);
    p.y = min(p.y, foot) + tower * (1.25 - mix(0.2, 0.48, fin) * shoulder);
    p.xz *= 1.0 - 0.08 * fin * tower / foot;
    return vec4(p, min(p.y, mix(60.0, p.y, 0.6)));
}

// A mesa's rim in plan: an uneven round, with great spurs, and lesser ones that fade low down.
float rim_radius(vec2 bearing, float radius, float size, float skirt, float seed) {
    vec2 plan = bearing * radius;
    return radius * (1.0 + 0.16 * signed_noise(bearing * 1.4, seed)) +
           min(0.2 * radius, 17.0) * spurs(plan / mix(25.0, 75.0, size), seed) +
           5.0 * size * (1.0 - 0.6 * skirt) * spurs(plan / 24.0, seed + 7.0);
}

// Climbs the worn profile as far as `slope`, and gives the distance from the mesa's middle and the
// height. Runs add up outward from the rim, so however they vary no bed crosses the next.
vec2 climb(vec2 bearing, float radius, float rim, float slope, float cap, float seed) {
    float out_by = rim, height = -2.0, below = -2.0;
    for (int k = 0; k < SLOPES; k++) {
        vec2 there = bearing * (radius + 4.0 * float(max(8 - k, 0)));
        float climbed = saturate(slope - float(k)), own = seed + float(k) * 13.0;
        float wear = 1.0 + 0.75 * signed_noise(there / 23.0, own) +
                     0.3 * signed_noise(there / 8.0, own);
        out_by += PROFILE[k].x * wear * (k < RIM ? 1.0 - climbed : -climbed * cap * wear);
        float top = PROFILE[k].y + PROFILE[k].z * signed_noise(there / 17.0, own + 5.0);
        height += (top - below) * climbed;
        below = top;
    }
    return vec2(out_by, height);
}

// 1 on talus and 0 on a cliff. It eases off at each end of a slope that meets one.
float looseness(float slope) {
    int k = int(slope);
    float within = fract(slope), loose = PROFILE[k].x > 2.0 ? 1.0 : 0.0;
    return loose * (k == 0 || k == 1 || k == 7 ? 1.0 : ease(0.0, 0.3, within)) *
           (k == 0 || k == 6 ? 1.0 : ease(1.0, 0.8, within));
}

// How far boulders and gullies raise the talus.
float talus_relief(vec2 place, vec2 bearing, float radius, float seed) {
    Facet boulder = facet(place / 3.4, vec2(999.0), seed);
    float rubble = 1.5 * boulder.dice * ease(0.42, 0.2, boulder.middle) * step(0.6, boulder.dice);
    float gullies = spurs(bearing * (radius + 30.0) / 9.0 + place / 40.0, seed + 3.0);
    return rubble + 0.7 * gullies;
}

// Columns run round it, and rows from its foot to the middle of its top.
vec4 mesa(float around, float row, float radius, float seed) {
    vec2 bearing = vec2(cos(TAU * around), sin(TAU * around));
    float size = min(radius / 70.0, 1.0), slope = row * float(SLOPES);
    float skirt = saturate(1.0 - slope / 8.0), loose = looseness(slope);
    float rim = rim_radius(bearing, radius, size, skirt, seed);
    vec2 profile = climb(bearing, radius, rim, slope, mix(0.2, 1.0, size), seed);
    float out_by = profile.x, height = profile.y;

    float face = fracture(around, TAU * (radius + 12.0), height, bearing * radius, seed);
    out_by += face * mix(0.65, 1.0, size) * (1.0 - 0.9 * loose);
    float closing = int(slope) == SLOPES - 1 ? 1.0 - square(fract(slope) / 0.94) : 1.0; // The top.
    vec2 place = bearing * max(max(out_by, 1.0) * closing, 0.0);

    float lifted = height + loose * talus_relief(place, bearing, radius, seed) * min(slope, 1.0);
    lifted += ease(10.0, 14.0, slope) * 2.0 * signed_noise(place / 30.0, seed + 9.0);
    vec3 p = vec3(place.x, lifted, place.y);
    return radius > WIDEST_BUTTE ? vec4(p, height) : butte(p, radius, skirt);
}

// The arch's joints and beds cross its rows and columns aslant, so each step is spread over a few
// texels, or it would be saw-toothed. `place` is across the face and up it, in metres.
float softened_fracture(vec2 place, vec2 plan, int taps) {
    const float GIRTH = 400.0, SPREAD = 0.75;
    float sum = 0.0;
    for (int i = 0; i < taps; i++) {
        float share = (float(i) + 0.5) / float(taps);
        vec2 at = place + SPREAD * (vec2(share, fract(0.618 * float(i) + 0.2)) - 0.5);
        sum += fracture(fract(at.x / GIRTH), GIRTH, at.y, plan, 5.0) / float(taps);
    }
    return sum;
}

// Columns run from one leg over to the other, and rows round the span.
vec4 arch(float along, float row, float radius, int taps) {
    float angle = mix(-0.25, PI + 0.25, along), leg = pow(abs(cos(angle)), 3.0);
    vec2 outward = vec2(cos(angle), sin(angle));
    vec2 section = vec2(sin(TAU * row * 1.02), cos(TAU * row * 1.02));
    section /= mix(1.0, max(abs(section.x), abs(section.y)), 0.6);
    vec2 thickness = mix(vec2(5.5, 7.0), vec2(16.0, 18.0), leg * (0.75 + 0.25 * outward.x));
    // The opening is round, but the deck above it is a level bed, and has shoulders.
    float squared = 1.0 + square(sin(2.0 * angle)) * (0.09 + (0.05 + 0.04 * outward.x) * section.x);
    vec3 p = vec3(outward * squared * (vec2(radius, 1.1 * radius) + thickness.x * section.x),
                  thickness.y * section.y);
    p.y *= 1.0 + 0.001 * p.x;
    float face = softened_fracture(vec2(0.7 * p.x + 0.45 * p.z, 0.62 * p.y + 3.0), p.xz, taps);
    p += (1.05 * face + 2.4 * (2.0 * noise_value(p / 15.0) - 1.0)) *
         vec3(outward * section.x * vec2(1.0, 0.5), section.y);
    return vec4(p, 22.0 + 1.1 * p.y);
}

// A ball, cut by random planes.
vec4 boulder(float around, float row, float radius) {
    const int CUTS = 26;
    float latitude = mix(-0.6, 0.5 * PI, min(row / 0.98, 1.0)), out_by = 1.25;
    vec3 dir = vec3(cos(latitude) * vec2(cos(TAU * around), sin(TAU * around)), sin(latitude)).xzy;
    for (int i = 0; i < CUTS; i++) {
        vec3 plane = normalize(hash_unit3(uint(i), 3u) - 0.499);
        out_by = min(out_by, mix(0.6, 0.95, hash_unit(uint(i), 4u)) / max(dot(dir, plane), 0.01));
    }
    out_by += 0.16 * (noise_fbm(3.0 * dir, 4) - 0.5); // Weather has pitted the cuts.
    vec3 p = radius * (out_by * dir * vec3(1.25, 0.9, 0.95) + vec3(0.0, 0.28, 0.0));
    return vec4(p, 88.0 + p.y + 0.5 * p.x);
}

vec4 scene(vec2 pixel) {
    int form = int(pixel.y) / ROWS;
    vec2 at = (floor(pixel) - vec2(0, form * ROWS)) / vec2(COLUMNS, ROWS);
    if (form == BOULDER) return boulder(at.x, at.y, radii[form]);
    // Only the arch's rows pay for its taps.
    return form == ARCH ? arch(at.x, at.y, radii[form], ARCH_TAPS * int(form == ARCH))
                        : mesa(at.x, at.y, radii[form], 17.0 * float(form) + 2.0);
}
