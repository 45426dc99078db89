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

vec4 scene(vec2 pixel) {
    vec3 normal = surface_map_normal(pixel / resolution);
    vec2 broad = volume_noise(normal * 0.55), fine = volume_noise(normal.zxy * 1.9 + 0.3);
    vec3 eddy = vec3(broad.x, fine.x, volume_noise(normal.yzx * 1.1).x) - 0.5;
    vec3 shred = vec3(fine.y, volume_noise(normal * 4.3)) - 0.5;
    vec3 ragged = normal + 0.035 * eddy + 0.024 * shred;

    vec3 field = 30.0 * eddy;
    float activity = 0.0, spots = 0.0; // `spots` is 1 at the rim of a penumbra and rises inward.
    for (int region = 0; region < REGIONS; region++) {
        mat3 frame = region_frame(region);
        float span = REGION_PLACES[region].w, size = region < PROMINENCES ? 0.1 : 0.54;
        vec3 leader = ragged - normalize(frame * vec3(span, 0.0, 1.0));
        vec3 follower = ragged - normalize(frame * vec3(-span, 0.0, 1.0));
        vec2 nearness = span * span / (vec2(length_sq(leader), length_sq(follower)) + 1e-6);
        field += (leader * nearness.x - follower * nearness.y) * 1.2 / (span * span);
        activity += length_sq(nearness / (nearness + 1.3));
        // As on the Sun, the leading spot is whole and the one that follows it is in pieces.
        spots += dot(nearness, vec2(1.3, 0.5 * ease(-0.05, 0.25, shred.z))) * size * size;
    }
    vec3 stroke = normalize(cross(normal, cross(field, normal)) + 1e-6);
    float fibrils = comb(normal * 380.0, stroke * 7.0), locks = comb(normal * 110.0, stroke * 5.0);

    // Pores are the small spots that litter the ground between the large ones.
    spots += 3.5 * ease(0.2, 0.42, shred.z) * ease(0.3, 0.7, activity) * ease(0.8, 0.4, spots);
    float depth = sqrt(spots) + 0.25 * fibrils + 0.08 * locks;
    float penumbra = ease(0.97, 1.09, depth);
    float bridge = ease(0.035, 0.0, abs(eddy.y + 0.35 * shred.x + 0.03 * locks - 0.085));
    float umbra = ease(1.6, 2.1, min(depth, 2.1 + 0.12 * depth) + 1.6 * shred.y + 0.5 * locks) *
                  (1.0 - 0.9 * bridge);
    float dots = ease(0.68, 0.9, noise_value(normal * 420.0));

    float network = ease(0.55, 0.15, fine.y + 0.25 * locks);
    float plage = ease(0.05, 0.9, activity + 1.1 * eddy.y + 0.25 * locks) * (0.4 + network);
    float filament = ease(0.035, 0.0, abs(eddy.x + 0.04 * locks)) * ease(0.45, 0.7, broad.y);
    float heat = 0.82 + 0.6 * eddy.z + 0.4 * (0.5 - broad.y) + 0.2 * network +
                 0.8 * plage * min(plage, 0.85) * ease(1.3, 0.6, depth) +
                 (0.2 + 0.25 * saturate(2.0 * activity)) * (0.8 * fibrils + locks);
    heat *= 1.0 - 0.4 * filament;
    heat = mix(heat, 0.47 + 0.08 * min(depth, 2.0) + 0.3 * fibrils + 0.2 * locks, penumbra);
    heat = mix(heat, 0.13 + 0.2 * shred.z + 0.17 * dots, umbra);
    return vec4(0.4 * heat, (1.0 - penumbra) * (1.0 - 0.5 * saturate(activity)),
                penumbra, 1.0);
}
