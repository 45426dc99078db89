// The province: a plain of sand and shallows, horns of rock to the north, and wild ranges beyond.
// Under the plain the heights dive, so that rays cross it in long steps.
#include "lib/terrain.glsl"
#include "map.glsl"

// Crests, from one summit to the next. A new one starts after each point of no height.
const vec3 CRESTS[22] = vec3[](
    vec3(50.0, 130.0, -2800.0), vec3(-330.0, 520.0, -2600.0), vec3(-560.0, 480.0, -2620.0),
    vec3(-900.0, 830.0, -2380.0), vec3(-1220.0, 560.0, -2600.0), vec3(-1560.0, 730.0, -2330.0),
    vec3(-2000.0, 520.0, -2400.0), vec3(-2700.0, 600.0, -1900.0), vec3(0.0),
    vec3(-640.0, 300.0, -1950.0), vec3(-900.0, 760.0, -2400.0), vec3(-1000.0, 520.0, -3100.0),
    vec3(-1400.0, 820.0, -3700.0), vec3(-700.0, 400.0, -4700.0), vec3(0.0),
    vec3(1450.0, 160.0, -3950.0), vec3(1950.0, 560.0, -3750.0), vec3(2300.0, 470.0, -3800.0),
    vec3(2750.0, 760.0, -3500.0), vec3(3300.0, 540.0, -3900.0), vec3(4200.0, 650.0, -3700.0),
    vec3(0.0));

vec3 scaled(vec3 ground, float width, float height) {
    return height * vec3(ground.x, ground.yz / width);
}

vec3 ranges(vec2 p) {
    vec3 wild = terrain_fbm(p / 2700.0 + 7.0, 3, 0.5);
    float flattened = 1.0 / (1.0 + 0.45 * wild.x); // The rarest peaks stay under the clouds.
    vec3 ground = scaled(vec3(wild.x, wild.yz * flattened) * flattened, 2700.0, 1350.0);
    const vec2 PLAIN_SIZE = vec2(4200.0, 5200.0);
    vec2 from_plain = (p - vec2(500.0, -500.0)) / PLAIN_SIZE;
    float plain = 1700.0 * exp(-length_sq(from_plain));
    return ground - vec3(plain + 560.0, -2.0 * plain * from_plain / PLAIN_SIZE);
}

// The ground, raised to a roof that slopes away from the line between two summits.
vec3 with_crest(vec3 ground, vec2 p, vec3 a, vec3 b) {
    const float PITCH = 0.9;
    vec3 line = b - a;
    float span = length(line.xz), climb = line.y / span;
    float along = dot(p - a.xz, line.xz) / span, off = distance(p, a.xz + line.xz * along / span);
    vec3 top = a + line * saturate((along + off * climb / PITCH) / span);
    vec2 away = p - top.xz;
    float reach = length(away) + 1e-3;
    vec3 roof = vec3(top.y - PITCH * reach, -PITCH * away / length(vec2(reach, 130.0)));
    return mix(ground, roof, ease(-70.0, 70.0, roof.x - ground.x));
}

// Each octave of gullies spares the ribs and creases of the last, so that those stay sharp.
vec3 eroded(vec3 ground, vec2 p, float texel) {
    float crag = ease(40.0, 400.0, ground.x), width = 400.0;
    float cut = ease(0.0, 0.8, length(ground.yz)), last = 0.1;
    for (int i = 0; i < 5; i++, width *= 0.46) {
        vec3 gullies = terrain_gullies(p / width + 3.7 * float(i), ground.yz);
        gullies = mix(vec3(last, 0.0, 0.0), gullies, cut);
        float depth = ease(1.5, 4.0, width / texel) * mix(0.3 * width / 400.0 + 0.08, 0.5, crag);
        ground += depth * vec3(width * gullies.x, 0.7 * gullies.yz);
        cut = ease(0.0, 0.7, length(ground.yz)) * mix(0.45, 1.0, length(gullies.yz));
        last = gullies.x;
    }
    return ground;
}

vec3 scene(vec2 pixel) {
    vec2 p = map_place(pixel / resolution);
    float texel = distance(p, map_place((pixel + 0.7) / resolution));
    vec3 ground = ranges(p);
    for (int i = 0; i + 1 < CRESTS.length(); i += CRESTS[i + 2].y > 0.0 ? 1 : 3)
        ground = with_crest(ground, p, CRESTS[i], CRESTS[i + 1]);
    ground += scaled(terrain_fbm(p / 430.0, 2, 0.45) - vec3(1.0, 0.0, 0.0), 430.0, 30.0);
    float height = eroded(ground, p, texel).x, rubble = terrain_fbm(p / 70.0, 3, 0.5).x - 1.0;

    // Old lava flows stand out as tilted cliffs, and scree spreads at the foot.
    float flows = terrain_noise(vec2(height / 34.0 + p.x / 260.0 + 0.3 * rubble, p.y / 500.0)).x;
    height += ease(120.0, 380.0, height) * ((5.0 + 0.011 * height) * rubble + 17.0 * (flows - 0.5));
    return vec3(height > 0.0 ? height * (height + 25.0) / (height + 150.0) : 0.7 * height);
}
