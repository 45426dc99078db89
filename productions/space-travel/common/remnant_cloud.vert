// A cloud of the remnant: a card that faces the eye, with its foot toward the heart.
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
flat out vec4 flame;  // Its heat, how far its thick parts have cooled, its erosion, and its light.
flat out float opacity;

const float EJECTA = 0.0, FLAME = 1.0, RING = 2.0, WISP = 3.0; // Roles, from remnant_clouds.c.

vec3 line_color(float hue) {
    vec3 warm = mix(SULPHUR_GOLD, HYDROGEN_PINK, saturate(hue + 1.0));
    return mix(mix(warm, OXYGEN_TEAL, saturate(hue)), 0.6 * (SHOCK_BLUE + PULSAR_BLUE), saturate(hue - 1.0));
}

void main() {
    vec4 ball = buffer_fetch(2 * int(quad_index())), look = buffer_fetch(2 * int(quad_index()) + 1);
    vec3 dice = hash_unit3(quad_index(), 5u), eye = remnant_eye / remnant_radius;
    float role = look.w, heat = remnant_heat, r = length(ball.xyz), range = distance(ball.xyz, eye);

    // Cards are turned about the axis of view, so that they do not spin as the eye drifts.
    vec3 dir = (ball.xyz - eye) / range, side = normalize(cross(dir, vec3(ball.xy, 0.0) + 1e-3));
    vec2 corner = quad_corner();
    if (role == WISP) corner = corner.yx;
    if (role == FLAME) corner = rotate(corner, 3.0 * (dice.x - 0.5) * (1.0 - heat)); // They roll.
    float stretch = role == FLAME ? 1.0 : 1.0 + 0.7 * length(cross(dir, ball.xyz / r));
    vec3 point = ball.xyz + ball.w * (corner.x * side + stretch * corner.y * cross(side, dir));
    uv = 0.5 + 0.5 * quad_corner() * vec2(dice.x < 0.5 ? 1.0 : -1.0, 1.0);
    uv.x = (uv.x + floor(dice.y * cloud_kinds)) / cloud_kinds;

    // A cloud thins away before it reaches the eye. Those beyond the heart are dim, and hide little.
    float near = ease(0.7, 0.3, ball.w / range), front = ease(-0.3, 0.1, dot(ball.xyz, normalize(eye)));
    float off_axis = length(cross(ball.xyz, normalize(eye))) / 0.7;
    float buried = role == EJECTA ? ease(0.5, 0.7, heat) * ease(0.8, 0.65, off_axis) * ease(0.45, 0.35, ball.z) : 0.0;
    float shown = near * (role == FLAME ? ease(0.1, 0.7, heat) : role == RING ? remnant_ring : role == WISP ? 1.0 - heat : 1.0);
    shown *= 1.0 - buried;
    float swept = square(square(square(dot(ball.xyz / r, remnant_beam))));
    float glow = remnant_glow(ball.xyz) * shown * mix(0.4, 0.6, front);
    float cooled = role == RING ? 0.45 : square(1.0 - heat);
    vec3 lines = mix(line_color(look.x), 0.5 * PULSAR_BLUE, 0.45 * (1.0 - front));
    thread_color = glow * cooled * look.y * lines * (0.85 + 1.5 * swept) * (1.0 + 1.4 * ease(1.3, 2.6, range));
    lit_color = glow * cooled * look.z * (0.1 * lines + (0.025 + 0.25 * swept) * SHOCK_BLUE);
    opacity = shown * look.z * mix(0.25, 1.0, max(front, heat));

    // The fire is hottest deep down, and the fingers stand black against it.
    float fire = role == FLAME ? sqrt(heat) * (1.0 + 1.2 * heat * heat) * (2.0 - 1.3 * r - 0.75 * off_axis) * (0.7 + 0.5 * dice.z)
                               : sqrt(heat) * (0.4 + 0.35 * heat + 0.1 * look.y) * float(role != RING) * look.z;
    flame = vec4(fire, role == FLAME ? 0.7 - 0.55 * heat : 1.1, 0.6 * (1.0 - shown), remnant_brightness * shown);
    gl_Position = shown > 0.0 ? remnant_matrix * vec4(point * remnant_radius, 1.0) : QUAD_HIDDEN;
}
