// Paints what the magnetic field does to the surface: spots, their penumbrae, bright plage, and
// the fibrils that it combs between the poles.
// r: half the heat. g: how freely the surface boils. b: how brightly it answers a flare.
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
    vec3 ragged = normal + 0.035 * eddy;

    vec3 field = 22.0 * eddy;
    float activity = 0.0, spots = 0.0; // `spots` is 1 at the rim of a penumbra and rises inward.
    for (int region = 0; region < REGIONS; region++) {
        mat3 frame = region_frame(region);
        float span = REGION_PLACES[region].w, size = span * (region < PROMINENCES ? 0.14 : 0.5);
        vec3 leader = ragged - normalize(frame * vec3(span, 0.0, 1.0));
        vec3 follower = ragged - normalize(frame * vec3(-span, 0.0, 1.0));
        vec2 nearness = span * span / (vec2(length_sq(leader), length_sq(follower)) + 1e-6);
        field += (leader * nearness.x - follower * nearness.y) * 1.2 / (span * span);
        activity += dot(nearness / (nearness + 1.6), nearness / (nearness + 1.6));
        spots += dot(nearness, vec2(1.0, 0.35)) * square(size / span);
    }
    vec3 stroke = normalize(cross(normal, cross(field, normal)) + 1e-6);
    float fibrils = comb(normal * 300.0, stroke * 6.0), locks = comb(normal * 85.0, stroke * 5.0);

    // Pores are the small spots that litter the ground between the large ones.
    spots += 2.6 * ease(0.7, 0.9, fine.y) * ease(0.2, 0.6, activity);
    float depth = sqrt(spots) + 0.22 * fibrils + 0.1 * locks;
    float penumbra = ease(0.98, 1.12, depth), umbra = ease(1.75, 2.15, depth);

    float network = ease(0.5, 0.15, fine.y + 0.2 * locks);
    float plage = ease(0.1, 0.9, activity + 0.9 * eddy.y + 0.25 * locks) * (0.45 + network);
    float filament = ease(0.05, 0.0, abs(eddy.x + 0.05 * locks)) * ease(0.45, 0.7, broad.y);
    float heat = 0.93 + 0.5 * eddy.z + 0.35 * (0.5 - broad.y) + 0.15 * network + 0.62 * plage +
                 (0.1 + 0.22 * saturate(2.0 * activity)) * (fibrils + locks);
    heat *= 1.0 - 0.4 * filament;
    heat = mix(mix(heat, 0.66 + 0.42 * fibrils + 0.1 * locks, penumbra), 0.13, umbra);
    return vec4(0.5 * heat, 1.0 - penumbra, plage * (1.0 - penumbra), 1.0);
}
