// A pier at sunset, strung with lanterns, under a wheeling flock. The pier is marched, the wires
// and birds are the engine's, and `shade` lights all three.
#include "kit/march.glsl"
#include "kit/with_flock.glsl"
#include "kit/with_wires.glsl"
#include "lib/hit.glsl"
#include "lib/lighting.glsl"
#include "lib/noise.glsl"
#include "lib/sdf.glsl"

uniform vec3 sun = vec3(-0.22, 0.075, -1.0);  // The way to it
uniform vec3 lantern = vec3(1.0, 0.45, 0.12); // [color] Their light
uniform float slack = 0.03;                   // [0, 0.3] Of the wires

const int BAYS = 6, LANTERNS_ON_A_WIRE = 5;
const float BAY = 5.0, HALF_WIDTH = 2.2, DECK = 0.6, POST = 4.0; // Metres.
const float LENGTH = BAY * float(BAYS);

// ---- The pier ----

float field(Probe at) {
    vec3 p = vec3(abs(at.point.x), at.point.yz), plank = p;
    sdf_repeat(plank.z, 0.25, -4.0 * LENGTH, 4.0 * LENGTH);
    float deck = sdf_box(plank - vec3(0.0, DECK, 0.0), vec3(HALF_WIDTH + 0.2, 0.04, 0.105)) - 0.012;

    p.x -= HALF_WIDTH;
    float rail = sdf_box(p - vec3(0.0, DECK + 0.9, 0.0), vec3(0.03, 0.025, LENGTH)) - 0.01;
    sdf_repeat(p.z, BAY, -float(BAYS), float(BAYS));
    float post = sdf_capsule(p, vec4(0.0, -1.0, 0.0, 0.13), vec4(0.0, POST, 0.0, 0.05));
    post = sdf_union_smooth(post, sdf_sphere(p - vec3(0.0, POST + 0.1, 0.0), 0.08), 0.05);
    return min(deck, min(post, rail));
}

// ---- The light ----

vec3 sky(vec3 dir) {
    float height = max(dir.y, 0.0), sunward = max(dot(dir, normalize(sun)), 0.0);
    vec3 low = mix(vec3(0.13, 0.06, 0.09), vec3(0.7, 0.2, 0.05), pow(sunward, 6.0));
    vec3 air = mix(vec3(0.008, 0.025, 0.07), low, exp(-5.0 * height));
    return air + vec3(0.7, 0.28, 0.06) * pow(sunward, 300.0);
}

vec3 hazy(vec3 light, vec3 point) {
    vec3 away = point - camera_eye;
    return mix(sky(normalize(away)), light, exp(-0.003 * length(away)));
}

vec3 shade(Material material, vec3 point, vec3 normal) {
    vec3 to_eye = normalize(camera_eye - point), to_sun = normalize(sun);
    vec3 light = vec3(1.0, 0.36, 0.12) * light_ggx(material, normal, to_eye, to_sun);
    light += material.albedo * (sky(normal) + 0.06);

    // All the lanterns as one long lamp above the deck.
    vec3 to_lamps = vec3(-0.6 * point.x, POST - 0.5 - point.y, 0.5);
    light += 2.0 * lantern * light_ggx(material, normal, to_eye, normalize(to_lamps)) /
             (1.0 + length_sq(to_lamps));
    return hazy(light, point);
}

// ---- The wires and the birds ----

const int wire_count = BAYS + 2;

// They zigzag from post to post.
Wire wire(int index) {
    float side = index % 2 == 0 ? HALF_WIDTH : -HALF_WIDTH, z = BAY * float(2 - index);
    return Wire(vec3(side, POST, z), vec3(-side, POST, z - BAY), slack, 0.008);
}

vec3 wire_light(vec3 point, vec3 normal) {
    return shade(Material(vec3(0.03), 0.5, 0.0), point, normal);
}

Flock flock() { return Flock(vec3(6.0 * sin(0.1 * time), 11.0, -36.0), 0.3, 0.75); }

vec3 bird_light(vec3 point, vec3 normal) {
    return shade(Material(vec3(0.03), 0.9, 0.0), point, normal);
}

// ---- The picture ----

// Adds the lanterns, which hang from the swaying wires, and brings `t` forward to one that is hit.
vec3 lanterns(vec3 behind, vec3 dir, inout float t) {
    const float RADIUS = 0.075;
    for (int i = 0; i < wire_count * LANTERNS_ON_A_WIRE; i++) {
        float along = float(i % LANTERNS_ON_A_WIRE + 1) / float(LANTERNS_ON_A_WIRE + 1);
        vec3 tangent = vec3(0.0), centre = wire_point(i / LANTERNS_ON_A_WIRE, along, tangent);
        centre.y -= RADIUS;
        float reach = dot(centre - camera_eye, dir);
        if (reach <= 0.0 || reach > t) continue;
        float miss = distance(camera_eye + reach * dir, centre);
        float covered = saturate((RADIUS - miss) / (reach * camera_pixel_angle()) + 0.5);
        behind = mix(behind, lantern * (9.0 - 7.0 * min(miss / RADIUS, 1.0)), covered);
        if (covered > 0.5) t = reach - RADIUS;
    }
    return behind;
}

vec3 sea(vec3 point, vec3 dir) {
    vec2 p = point.xz * vec2(1.1, 2.6);
    vec2 slope = vec2(noise_fbm(vec3(p, 0.4 * time), 3), noise_fbm(vec3(p, 9.0 - 0.4 * time), 3));
    slope = (slope - 0.5) * 0.45 / (1.0 + 0.02 * distance(point, camera_eye));
    vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));
    Material water = Material(vec3(0.002, 0.008, 0.012), 0.0, 0.0);
    vec3 mirrored = reflect(dir, normal);
    vec3 glitter = vec3(5.0, 1.8, 0.5) * ease(0.06, 0.0, distance(mirrored, normalize(sun)));
    return water.albedo + 0.8 * fresnel(water, dot(normal, -dir)) * (sky(mirrored) + glitter);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), corner = vec3(HALF_WIDTH + 0.3, POST + 0.3, LENGTH + 0.3);
    vec2 span = hit_box(camera_eye, dir, vec3(-corner.x, 0.0, -corner.z), corner);
    float t = march(March(camera_eye, dir, span, camera_pixel_angle(), 120));

    vec3 light = sky(dir) + vec3(14.0, 6.0, 2.0) * ease(0.022, 0.02, distance(dir, normalize(sun)));
    if (t < MARCH_MISS) {
        vec3 point = camera_eye + t * dir;
        float plank = round(4.0 * point.z);
        float grain = noise_fbm(vec2(1.5 * point.x + 7.0 * plank, 14.0 * point.z), 3);
        Material wood = Material(vec3(0.16, 0.12, 0.1) * (0.3 + grain), 0.55 + 0.3 * grain, 0.0);
        light = shade(wood, point, march_normal(point, t * camera_pixel_angle()));
    } else if (dir.y < -1e-4) {
        t = -camera_eye.y / dir.y;
        light = sea(camera_eye + t * dir, dir);
    }
    light = lanterns(light, dir, t);
    gl_FragDepth = march_depth(dir, t);
    return light;
}
