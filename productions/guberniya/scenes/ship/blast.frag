// A wall of steam that rolls out from the strike, round a pillar of fire. Alpha is the opacity of
// the half before the beam.
#include "kit/camera.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hit.glsl"
#include "pose.glsl"

uniform sampler2D land_distances;

// How far a point lies inside the smooth wall or pillar. All lengths are in radii of the wall.
float depth_in_blast(vec3 p) {
    float radius = length(p.xz), wall = length(vec2(radius - 0.9, 0.7 * p.y - 0.03)) - 0.17;
    float pillar = 0.7 * (radius + 0.3 * p.y - 0.22);
    return -min(wall, pillar);
}

struct Billow {
    float crest;  // From 0 in a crease to about 1.
    float relief; // 1 where it faces up.
};

// They rise as the blast goes on.
Billow billow_at(vec3 p) {
    vec3 q = p * (0.85 + 0.05 * beam) - vec3(0.0, 0.08 * beam, 0.0);
    float crest = volume_noise(q).y, above = volume_noise(q + vec3(0.0, 0.015, 0.0)).y;
    float fine = volume_noise(3.6 * q).y - 0.5;
    crest += 0.33 * fine;
    return Billow(crest, ease(-0.15, 0.35, crest - above + 0.25 * fine));
}

// Fire shows in its creases, and on the crests that the beam sees.
vec3 steam_light(vec3 p, Billow billow) {
    float radius = length(p.xz);
    float creases =
        pow(saturate(1.2 - 1.4 * billow.crest), 4.0) * exp(-14.0 * p.y) * (6.0 + 6.0 * beam);
    float crests = square(ease(1.02, 0.76, radius - 0.4 * p.y)) * (0.1 + 1.6 * billow.relief);
    float pillar = 0.5 / (0.12 + radius * radius), first_flash = 2.5 / square(square(beam));
    float heat = (creases + crests) * (pillar + first_flash);
    return haze_color * (0.1 + billow.relief) + heat * (EMBER + vec3(0.1, 0.2, 0.15) * heat);
}

// Where a ray enters the blast's box, and where it leaves that or meets the land.
vec2 blast_span(vec3 eye, vec3 dir, vec2 pixel) {
    vec2 box = hit_box(eye, dir, vec3(-1.3, 0.0, -1.3), vec3(1.3, 0.6, 1.3));
    float land = textureLod(land_distances, pixel / resolution, 0.0).r / blast_radius();
    float struck = step(1.001, beam);
    return vec2(max(box.x, 0.0), min(box.y, land > 0.0 ? land : 1e9) * struck);
}

vec4 scene(vec2 pixel) {
    const float OPAQUE = 0.02; // A ray stops when only this much gets through.
    vec3 dir = camera_ray(pixel), eye = camera_eye / blast_radius();
    vec2 span = blast_span(eye, dir, pixel);
    vec4 sum = VOLUME_CLEAR;
    float t = span.x, before_beam = 0.0;
    for (int i = 0; i < 24 + 12 * quality && t < span.y && sum.a > OPAQUE; i++) {
        vec3 p = eye + t * dir;
        float depth = depth_in_blast(p);
        if (depth < -0.02) { // Clear air.
            t -= depth;
            continue;
        }
        Billow billow = billow_at(p);
        depth -= 0.13 * (1.0 - billow.crest);
        float absorbed = sum.a * ease(-0.004, 0.014, depth) * ease(-0.004, 0.02, p.y);
        sum += absorbed * vec4(steam_light(p, billow), -1.0);
        before_beam += absorbed * step(dot(p.xz, dir.xz), -0.2);
        t += max(-0.6 * depth, 0.005);
    }
    return vec4(sum.rgb, before_beam / (1.0 - OPAQUE));
}
