// The walls of the throat, between the rim and the far opening, which lights them. Premultiplied.
#include "common/plasma.glsl"
#include "mouth.glsl"

uniform float plunged; // How far the walls have moved, in tiles.

const int SHEETS = 3;
const float OPENING = 0.5; // The angle of the far sky that the throat leaves clear.

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float angle = off_axis(dir) + 1e-4, beyond = angle / (OPENING * far_zoom);
    float turns = turns_of(((dir - mouth_axis() * dot(dir, mouth_axis())) * camera_basis).xy);
    float within = throat * ease(1.0, 0.9, angle / mouth_angle);

    vec4 sum = vec4(0.0, 0.0, 0.0, within * ease(0.9, 1.5, beyond));
    for (int i = 0; i < SHEETS; i++) {
        float sheet = float(i), depth = (1.0 - 0.27 * sheet) / (angle + 0.05);
        // The outermost sheet is wound into rings, and the innermost is drawn out into streaks.
        float winding = 0.75 - 0.28 * sheet, along = sqrt(depth);
        Plasma wall = plasma(winding * along - turns - 0.09 * time + 0.23 * sheet,
                             (0.2 + winding) * (0.5 * along + 1.6 * plunged) + 0.29 * sheet,
                             (0.25 + 0.6 * winding) * camera_pixel_angle() / angle);

        // Wisps reach in over the opening, so that it has no edge.
        float present = within * ease(0.9, 1.45, beyond + 0.2 * wall.folds - 0.2 * sheet);
        vec3 hue = mix(GOLD, TEAL, ease(1.2, 1.7, beyond + 2.5 * (wall.hue - 0.5)));
        vec3 glow = (hue * 0.6 * wall.folds + (hue + 0.1) * 1.8 * square(wall.threads)) *
                    (0.05 + 4.0 / (0.3 + pow(beyond, 2.5)));
        float cover = 0.8 * wall.smoke * present;
        sum = sum * (1.0 - cover) + vec4(glow * present, cover);
    }
    return vec4(sum.rgb * (1.0 + 0.2 * note_pulse(kick, 5.0)), sum.a);
}
