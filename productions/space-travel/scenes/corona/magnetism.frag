// Paints what the magnetic field does to the surface: spots, their penumbrae, bright plage, and
// the fibrils that it combs between the poles.
// r: the heat, from 0 to 2.5. g: how freely the surface boils. b: where the spots are.
#include "kit/noise_volume.glsl"
#include "lib/noise.glsl"
#include "regions.glsl"

// Noise smeared along `stroke`, near 0: line integral convolution (Cabral and Leedom, 1993), with
// the field taken as straight over so short a way.
float comb(vec3 p, vec3 stroke) {
    const int TAPS = 11;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float along = 2.0 * (float(i) + 0.5) / float(TAPS) - 1.0;
        sum += (1.0 - along * along) * (noise_value(p + stroke * along) - 0.5);
    }
    return sum * 0.5;
}

// The noise that keeps every outline irregular.
struct Turmoil {
    vec3 eddy;    // Three broad fields, near 0,
    vec3 shred;   // and three fine ones.
    float swells; // Cells of two sizes, from 0 to 1.
    float cells;
};

Turmoil turmoil_at(vec3 normal) {
    vec2 broad = volume_noise(normal * 0.55), fine = volume_noise(normal.zxy * 1.9 + 0.3);
    vec3 eddy = vec3(broad.x, fine.x, volume_noise(normal.yzx * 1.1).x) - 0.5;
    vec3 shred = vec3(fine.y, volume_noise(normal * 4.3)) - 0.5;
    return Turmoil(eddy, shred, broad.y, fine.y);
}

struct Magnetism {
    vec3 field;
    float activity; // 0 on the quiet surface, and about 1 at a pole.
    float spots;    // 1 at the rim of a penumbra, and rising inward.
};

// Each active region is a pair of opposite poles.
Magnetism magnetism_at(vec3 normal, Turmoil noise) {
    vec3 ragged = normal + 0.035 * noise.eddy + 0.024 * noise.shred;
    // As on the Sun, the leading spot is whole and the one that follows it is in pieces.
    vec2 wholeness = vec2(1.3, 0.5 * ease(-0.05, 0.25, noise.shred.z));
    Magnetism sum = Magnetism(30.0 * noise.eddy, 0.0, 0.0);
    for (int region = 0; region < REGIONS; region++) {
        mat3 frame = region_frame(region);
        float span = REGION_PLACES[region].w, size = region < PROMINENCES ? 0.1 : 0.54;
        vec3 leader = ragged - normalize(frame * vec3(span, 0.0, 1.0));
        vec3 follower = ragged - normalize(frame * vec3(-span, 0.0, 1.0));
        vec2 nearness = span * span / (vec2(length_sq(leader), length_sq(follower)) + 1e-6);
        sum.field += (leader * nearness.x - follower * nearness.y) * 1.2 / (span * span);
        sum.activity += length_sq(nearness / (nearness + 1.3));
        sum.spots += dot(nearness, wholeness) * size * size;
    }
    // Pores are the small spots that litter the ground between the large ones.
    sum.spots += 3.5 * ease(0.2, 0.42, noise.shred.z) * ease(0.3, 0.7, sum.activity) *
                 ease(0.8, 0.4, sum.spots);
    return sum;
}

// The gas, drawn out along the field. Both are near 0.
struct Combed {
    float fibrils, locks; // Fine, and coarse.
};

Combed combed_by(vec3 field, vec3 normal) {
    vec3 stroke = normalize(cross(normal, cross(field, normal)) + 1e-6);
    return Combed(comb(normal * 380.0, stroke * 7.0), comb(normal * 110.0, stroke * 5.0));
}

// Outside the spots: a bright network, plage round the active regions, and dark filaments.
float open_heat(Turmoil noise, Combed gas, float activity, float depth) {
    float network = ease(0.55, 0.15, noise.cells + 0.25 * gas.locks);
    float plage =
        ease(0.05, 0.9, activity + 1.1 * noise.eddy.y + 0.25 * gas.locks) * (0.4 + network);
    float filament =
        ease(0.035, 0.0, abs(noise.eddy.x + 0.04 * gas.locks)) * ease(0.45, 0.7, noise.swells);
    float heat = 0.82 + 0.6 * noise.eddy.z + 0.4 * (0.5 - noise.swells) + 0.2 * network +
                 0.8 * plage * min(plage, 0.85) * ease(1.3, 0.6, depth) +
                 (0.2 + 0.25 * saturate(2.0 * activity)) * (0.8 * gas.fibrils + gas.locks);
    return heat * (1.0 - 0.4 * filament);
}

// 1 in a spot's dark heart, but for the bridges of light that cross it.
float umbra_at(Turmoil noise, Combed gas, float depth) {
    float off_bridge = abs(noise.eddy.y + 0.35 * noise.shred.x + 0.03 * gas.locks - 0.085);
    float ragged = min(depth, 2.1 + 0.12 * depth) + 1.6 * noise.shred.y + 0.5 * gas.locks;
    return ease(1.6, 2.1, ragged) * (1.0 - 0.9 * ease(0.035, 0.0, off_bridge));
}

vec4 scene(vec2 pixel) {
    vec3 normal = surface_map_normal(pixel / resolution);
    Turmoil noise = turmoil_at(normal);
    Magnetism here = magnetism_at(normal, noise);
    Combed gas = combed_by(here.field, normal);

    float depth = sqrt(here.spots) + 0.25 * gas.fibrils + 0.08 * gas.locks; // Into a spot.
    float penumbra = ease(0.97, 1.09, depth);
    float penumbra_heat = 0.47 + 0.08 * min(depth, 2.0) + 0.3 * gas.fibrils + 0.2 * gas.locks;
    float umbral_dots = ease(0.68, 0.9, noise_value(normal * 420.0));
    float umbra_heat = 0.13 + 0.2 * noise.shred.z + 0.17 * umbral_dots;

    float heat = mix(open_heat(noise, gas, here.activity, depth), penumbra_heat, penumbra);
    heat = mix(heat, umbra_heat, umbra_at(noise, gas, depth));
    float boiling = (1.0 - penumbra) * (1.0 - 0.5 * saturate(here.activity));
    return vec4(0.4 * heat, boiling, penumbra, 1.0);
}
