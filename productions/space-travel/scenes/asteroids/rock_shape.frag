// Bakes each variant's radius, at most 1, in every direction: a broken lump, ridged and cratered.
#include "crater.glsl"
#include "lib/noise.glsl"
#include "rock_map.glsl"

// An ellipsoid from which planes have split slabs, and then pinched at the waist. Later variants
// are longer and more angular.
float lump_radius(int variant, vec3 dir) {
    const int FRACTURES = 15;
    float broken = float(variant) / 7.0;
    vec3 axes = mix(vec3(0.96, 0.8, 0.88), vec3(1.02, 0.52, 0.7), broken);
    float radius = 1.0 / length(dir / axes);
    for (int i = 0; i < FRACTURES; i++) {
        vec3 dice = hash_unit3(uint(variant), uint(i));
        vec3 facing = normalize(dice - 0.499);
        float depth = length(facing * axes) * (0.6 + 0.26 * fract(37.0 * dice.x));
        radius = smooth_min(radius, depth / max(dot(dir, facing), 0.1), mix(0.025, 0.008, broken));
    }
    float waist = exp(-square(3.5 * dot(dir, vec3(0.9, 0.3, 0.3)) - 0.5));
    return radius * (1.0 - 0.1 * float(variant % 3) * waist);
}

// One crater at most to a cell. Those whose centres lie off the surface leave smaller dents.
float craters(vec3 p, float share) {
    vec3 first = floor(p - 0.5);
    float height = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 cell = first + vec3(i & 1, (i >> 1) & 1, i >> 2), dice = lattice_vector(cell);
        vec2 kind = fract(dice.xy * 61.0 + dice.z * 17.0);
        float radius = mix(0.24, 0.46, kind.x);
        float out_by = distance(p, cell + mix(vec3(0.25), vec3(0.75), dice)) / radius;
        height += kind.y < share ? radius * crater_height(out_by, kind.y / share) : 0.0;
    }
    return height;
}

// A few young craters, each a third as wide as the rock, that bite into its outline.
float basins(int variant, vec3 dir) {
    const int BASINS = 7;
    float height = 0.0;
    for (int i = 0; i < BASINS; i++) {
        vec3 dice = hash_unit3(uint(variant + 20), uint(i));
        float y = 1.0 - 2.0 * (float(i) + 0.5) / float(BASINS), radius = mix(0.24, 0.44, dice.x);
        vec3 centre = vec3(rotate(vec2(sqrt(1.0 - y * y), 0.0), 2.4 * float(i) + dice.y), y).xzy;
        height += 0.85 * radius * crater_height(distance(dir, centre) / radius, 0.1 * dice.z);
    }
    return height;
}

// Sharp crests and scarps, about zero.
float crags(vec3 p) {
    float height = 0.0, amplitude = 1.0;
    for (int i = 0; i < 5; i++, amplitude *= 0.47) {
        float ground = noise_value(p);
        float crest = 0.3 - abs(2.0 * ground - 1.0), scarp = ease(0.56, 0.68, ground) - 0.3;
        height += amplitude * (0.6 * crest + 0.3 * scarp);
        p = mat3(0.0, 1.7, 1.2, -1.7, 0.7, -1.0, -1.2, -1.0, 1.4) * p + 3.7;
    }
    return height;
}

// Angular blocks that stand out of the ground, in about one cell of `share`.
float blocks(vec3 p, float share) {
    vec3 dice = lattice_vector(floor(p)), offset = fract(p) - mix(vec3(0.35), vec3(0.65), dice);
    vec3 faces = abs(rotate(offset, normalize(dice - 0.499), 9.0 * dice.x));
    float inside = mix(0.14, 0.26, dice.y) - max(faces.x, max(faces.y, faces.z));
    return fract(91.0 * dice.z) < share ? clamp(3.0 * inside, 0.0, 0.22 + 0.5 * offset.x) : 0.0;
}

vec3 scene(vec2 pixel) {
    int variant = rock_variant_at(pixel);
    vec3 dir = rock_bearing(variant, rock_direction_at(pixel));
    float radius = variant == COLOSSUS ? 0.945 : lump_radius(variant, dir);
    float fineness = rock_fineness(variant);
    vec3 p = fineness * radius * dir + 19.3 * float(variant);

    float rugged = ease(0.15, 0.7, noise_value(1.7 * p + 7.0)), rough = crags(2.6 * p);
    float height = 0.2 * (noise_value(2.1 * p) - 0.5) + mix(0.04, 0.11, rugged) * rough;
    p += 0.018 * rough; // So that no rim is a true circle.
    height += variant == COLOSSUS ? 0.0 : basins(variant, normalize(dir + 0.04 * rough));
    for (float cells = 1.25; cells < 20.0; cells *= 2.3)
        height += 1.6 * craters(cells * p + cells, mix(0.8, 0.4, rugged)) / cells;
    height += blocks(5.0 * p, 0.4 * rugged) / 5.0 + blocks(12.0 * p, 0.15 + 0.4 * rugged) / 12.0;
    return vec3(smooth_min(radius + height / fineness, 1.0, 0.02));
}
