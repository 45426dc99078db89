// The loops that spring up between a flare's two ribbons. Each is a strip of quads.
#include "flare.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform int segments; // To a loop.

out float across;
out vec2 thread; // Where it is in the thread map.
out vec3 light;

const float RIBBON_LENGTH = 0.05, GIRTH = 0.003; // In the star's radii.

// `turn` is from 0 at one foot to pi at the other.
vec3 loop_point(vec3 dice, float turn) {
    // As between a magnet's poles, they splay out on both sides.
    float rank = dice.x - 0.5 + 0.03 * sin(27.0 * dice.x), lean = 2.3 * rank + 0.3 * (dice.z - 0.5);
    float size = (0.015 + 0.07 * dice.y) * (1.2 - exp(-7.0 * flare_age())) * sin(turn);
    float side = cos(turn) * (ribbon_gap() + 0.75 * size), along = RIBBON_LENGTH * rank;
    return vec3(side + ribbon_bend(along), along + size * sin(lean), 1.0 + size * cos(lean));
}

void main() {
    uint loop = quad_index() / uint(segments) + 256u * uint(flare_notes.count);
    vec3 dice = hash_unit3(loop, 7u), kind = hash_unit3(loop, 8u);
    vec2 corner = quad_corner();
    float joint = float(quad_index() % uint(segments)) + 0.5 + 0.5 * corner.x;
    float turn = PI * joint / float(segments);
    mat3 site = flare_frame();
    vec3 point = site * loop_point(dice, turn), ahead = site * loop_point(dice, turn + 0.05);
    vec3 view = point - camera_eye;

    // The tall ones are the faintest, and all are brightest near their feet.
    float girth = GIRTH * (0.6 + 2.0 * kind.x * kind.x);
    float drawn = max(girth, 1.6 * camera_pixel_angle() * length(view));
    float life = flare_afterglow();
    float in_view = ease(0.95, 1.05, dot(site[2], camera_eye));
    float end_on = abs(dot(normalize(ahead - point), normalize(view))); // There the strip folds.
    float glow = (0.45 + 1.8 * square(square(cos(turn)))) * (1.5 - dice.y);
    light = FLARE_GOLD * life * glow * in_view * ease(0.01, 0.3, sin(turn)) *
            ease(0.99, 0.85, end_on) * girth / drawn;
    across = corner.y;
    thread = kind.yz + vec2(0.1 * turn + 0.15 * time, 3.5 * drawn * across);
    point += normalize(cross(ahead - point, view) + 1e-9) * drawn * across;
    gl_Position = camera_matrix * vec4(point, 1.0);
}
