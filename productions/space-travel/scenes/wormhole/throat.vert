// One wall of the throat: a fluted, twisting tube from the eye to the far opening, 1 in radius.
#include "common/held_pulse.glsl"
#include "kit/vertex.glsl"
#include "mouth.glsl"

uniform int wall;
uniform float plunged; // How far the walls have moved, in tiles.
uniform vec2 sway;     // How far the eye is from the throat's axis.

out vec2 place; // For strands_uv.
out vec3 point; // From the eye, with z along the axis.
out vec3 normal;
out float depth; // From 0 at the eye to 1 at the opening.
out float glow;

const float NEAREST = 0.1, TILE_LENGTH = 7.0;
const float OPENING = 0.62; // The tangent of the far sky that the throat leaves clear.

float throat_length() { return 1.0 / (OPENING * far_zoom); }

// The turns that a strand has made, this far `along` the throat.
float twist(float along) { return (0.55 + 0.3 * float(wall)) * along + 0.31 * float(wall); }

vec3 wall_point(float turns, float ahead) {
    float along = ahead / TILE_LENGTH + plunged, share = ahead / throat_length();
    float angle = TAU * (turns + twist(along));
    float flutes = 0.1 * sin(3.0 * angle + 9.0 * along) + 0.05 * sin(5.0 * angle + 17.0 * along) +
                   0.04 * sin(31.0 * along + angle);
    float radius = (1.3 - 0.24 * float(wall)) * (1.0 + flutes);
    // It leaves the eye to one side, bows out to the other, and ends on the axis.
    vec2 middle = sway * (1.0 - share) * (1.0 - 4.5 * share);
    return vec3(rotate(vec2(radius, 0.0), TAU * turns) + middle, ahead);
}

void main() {
    const float NUDGE = 0.002;
    float turns = vertex_position.x;
    float ahead = mix(NEAREST, throat_length(), vertex_position.y * sqrt(vertex_position.y));
    point = wall_point(turns, ahead);
    normal = normalize(cross(wall_point(turns + NUDGE, ahead) - point,
                             wall_point(turns, ahead + 5.0 * NUDGE) - point));
    depth = ahead / throat_length();
    // The walls dim as they rush apart at the end, or they would strobe.
    float dimming = mix(1.0, 0.22, smoothstep(0.88, 0.96, progress));
    glow = dimming * mix(1.0, dawn, depth) * (1.0 + 0.2 * held_pulse(kick, 5.0));
    float along = ahead / TILE_LENGTH + plunged;
    place = vec2(turns + twist(along), along);
    gl_Position = camera_matrix * vec4(camera_eye + mouth_basis() * point, 1.0);
}
