// A cloud of the remnant: a card that faces the eye, with its foot toward the heart.
// Lengths are in radii of the shock front.
#include "kit/buffer.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"
#include "remnant_colors.glsl"
#include "remnant_view.glsl"

uniform float cloud_kinds, remnant_ring;
uniform vec3 remnant_beam;

out vec2 uv;
flat out vec3 thread_color, lit_color;
flat out vec3 flame; // Its heat, how far its thick parts have cooled, and its brightness.
flat out float opacity, erosion;

// As remnant_clouds.c has them.
const int EJECTA = 0, FLAME = 1, RING = 2, WISP = 3;

struct Cloud {
    vec3 place;
    float size, hue, glow, soot;
    int role;
    vec3 lie; // Which way it is drawn out, and by how much.
    vec3 dice;
};

Cloud this_cloud() {
    int first = 3 * int(quad_index());
    vec4 ball = buffer_fetch(first), look = buffer_fetch(first + 1);
    return Cloud(ball.xyz, ball.w, look.x, look.y, look.z, int(look.w), buffer_fetch(first + 2).xyz,
                 hash_unit3(quad_index(), 5u));
}

// From gold at -1, through pink and teal, to blue at 2.
vec3 line_color(float hue) {
    vec3 warm = mix(SULPHUR_GOLD, HYDROGEN_PINK, saturate(hue + 1.0));
    vec3 blue = 0.6 * (SHOCK_BLUE + PULSAR_BLUE);
    return mix(mix(warm, OXYGEN_TEAL, saturate(hue)), blue, saturate(hue - 1.0));
}

// Cards are turned about the z axis, so that they do not spin as the eye drifts.
vec3 card_corner(Cloud cloud, vec3 dir) {
    vec3 side = normalize(cross(dir, vec3(cloud.lie.xy, 0.0) + 1e-3));
    vec2 corner = cloud.role == WISP ? quad_corner().yx : quad_corner();
    if (cloud.role == FLAME)
        corner = rotate(corner, 3.0 * (cloud.dice.x - 0.5) * (1.0 - remnant_heat));
    else
        corner.y *= 1.0 + length(cross(dir, cloud.lie));
    return cloud.place + cloud.size * (corner.x * side + corner.y * cross(side, dir));
}

// Flames burn out and wisps kindle; ejecta is not drawn while the fireball hides it.
float presence(Cloud cloud, float off_axis) {
    if (cloud.role == FLAME) return ease(0.35, 0.8, remnant_heat);
    if (cloud.role == RING) return remnant_ring;
    if (cloud.role == WISP) return 1.0 - remnant_heat;
    return 1.0 - ease(0.7, 0.9, remnant_heat) * ease(0.56, 0.45, off_axis) *
                     ease(0.45, 0.35, cloud.place.z);
}

// The fire is hottest deep down, and the fingers stand black against it. See `flame`.
vec2 fire(Cloud cloud, float off_axis) {
    float heat = remnant_heat, depth = 2.0 - 1.3 * length(cloud.place) - 1.07 * off_axis;
    float burning = (1.25 + 1.0 * heat * heat) * depth * (0.75 + 0.5 * cloud.dice.z);
    float smouldering = (0.3 + 0.35 * heat + 0.1 * cloud.glow) * cloud.soot;
    if (cloud.role == FLAME) return vec2(sqrt(heat) * burning, 0.7 - 0.55 * heat);
    return vec2(cloud.role == EJECTA ? sqrt(heat) * smouldering : 0.0, 1.4);
}

void main() {
    Cloud cloud = this_cloud();
    vec3 eye = remnant_eye / remnant_radius;
    float range = distance(cloud.place, eye), off_axis = length(cross(cloud.place, normalize(eye)));
    uv = 0.5 + 0.5 * quad_corner() * vec2(cloud.dice.x < 0.5 ? 1.0 : -1.0, 1.0);
    uv.x = (uv.x + floor(cloud.dice.y * cloud_kinds)) / cloud_kinds;

    // A cloud thins away before it reaches the eye. Beyond the heart it is dim, blue and clear.
    float shown = presence(cloud, off_axis) * ease(0.42, 0.2, cloud.size / range);
    float front = ease(-0.3, 0.1, dot(cloud.place, normalize(eye)));
    opacity = shown * cloud.soot * mix(0.25, 1.0, max(front, remnant_heat));
    opacity *= mix(0.7, 1.0, remnant_heat); // Soot thins as it spreads.
    erosion = 0.6 * (1.0 - shown);
    flame = vec3(fire(cloud, off_axis), remnant_brightness * shown);

    float cooled = cloud.role == RING ? 0.45 : 1.0 - square(remnant_heat);
    vec3 lines = mix(line_color(cloud.hue), 0.5 * PULSAR_BLUE, 0.45 * (1.0 - front));
    float glow = remnant_glow(cloud.place) * shown * cooled * mix(0.4, 0.6, front);
    float swept = square(square(square(dot(normalize(cloud.place), remnant_beam))));
    float afar = 1.0 + 0.8 * ease(1.3, 2.6, range); // Mipmaps average the threads' roots too low.
    thread_color = glow * cloud.glow * lines * (0.85 + 1.5 * swept) * afar;
    lit_color = glow * cloud.soot * (0.9 * lines + (0.22 + 2.2 * swept) * SHOCK_BLUE);

    // Near ejecta shrinks a little, or each card would be seen for itself.
    float looming = cloud.role == EJECTA ? ease(0.015, 0.05, cloud.size / range) : 0.0;
    cloud.size *= 1.0 - 0.3 * looming * cooled;
    vec3 point = card_corner(cloud, (cloud.place - eye) / range);
    gl_Position = shown > 0.0 ? remnant_matrix * vec4(point * remnant_radius, 1.0) : QUAD_HIDDEN;
}
