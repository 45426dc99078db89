// The province: a plain of sand and shallows, horns of rock to the north, and wild ranges beyond.
// Under the plain the heights dive, so that rays cross it in long steps.
#include "lib/terrain.glsl"
#include "map.glsl"

// x, z, height, and the slope of the sides.
const vec4 HORNS[9] = vec4[](
    vec4(-900.0, -2350.0, 900.0, 1.05), vec4(-1480.0, -2250.0, 740.0, 1.0),
    vec4(-430.0, -2550.0, 640.0, 1.0), vec4(-2200.0, -2000.0, 620.0, 0.8),
    vec4(-60.0, -2750.0, 400.0, 0.9), vec4(-1300.0, -3500.0, 860.0, 0.8),
    vec4(2050.0, -3700.0, 620.0, 0.9), vec4(2750.0, -3500.0, 760.0, 0.85),
    vec4(1500.0, -3900.0, 330.0, 0.9));

vec3 scaled(vec3 ground, float width, float height) {
    return height * vec3(ground.x, ground.yz / width);
}

vec3 higher(vec3 a, vec3 b) { return mix(a, b, ease(-60.0, 60.0, b.x - a.x)); }

vec3 massifs(vec2 p) {
    vec3 wild = terrain_fbm(p / 2700.0 + 7.0, 3, 0.5);
    float flattened = 1.0 / (1.0 + 0.55 * wild.x); // The rarest peaks stay under the clouds.
    vec3 ground = scaled(vec3(wild.x, wild.yz * flattened) * flattened, 2700.0, 1350.0);
    vec2 from_plain = (p - vec2(500.0, -500.0)) / vec2(4200.0, 5200.0);
    float plain = 1700.0 * exp(-length_sq(from_plain));
    ground -= vec3(plain + 520.0, -2.0 * plain * from_plain / vec2(4200.0, 5200.0));
    for (int i = 0; i < HORNS.length(); i++) {
        vec2 away = p - HORNS[i].xy;
        float reach = length(away) + 1e-3;
        ground = higher(ground, vec3(HORNS[i].z, 0.0, 0.0) - HORNS[i].w * vec3(reach, away / reach));
    }
    return ground + scaled(terrain_fbm(p / 520.0, 2, 0.45) - vec3(1.0, 0.0, 0.0), 520.0, 55.0);
}

vec3 scene(vec2 pixel) {
    vec2 p = map_place(pixel / resolution);
    float texel = distance(p, map_place((pixel + 0.7) / resolution));
    vec3 ground = massifs(p);
    float crag = ease(60.0, 420.0, ground.x), width = 430.0;
    for (int i = 0; i < 5; i++, width *= 0.47) {
        float depth = ease(1.5, 4.0, width / texel) * mix(0.16, 0.62, crag) *
                      ease(0.0, 0.5, length(ground.yz));
        ground += scaled(terrain_gullies(p / width + 3.7 * float(i), ground.yz), width,
                         depth * width);
    }
    float height = ground.x + crag * 9.0 * (terrain_fbm(p / 50.0, 3, 0.55).x - 1.0);
    // Old lava flows stand out as ledges, and scree spreads at the foot.
    height += crag * 5.0 * sin(height / 9.0 + p.x / 90.0) * ease(30.0, 10.0, texel);
    return vec3(height > 0.0 ? height * (height + 25.0) / (height + 170.0) : 0.7 * height);
}
