// A ribbon turned to face the eye: the vapour from a wing tip, or an afterburner's contrail.
#include "kit/quad.glsl"
#include "track.glsl"

uniform int contrail;
uniform Notes snare;

out vec2 wisp_place; // In the wind's tile.
out vec4 vapour;     // Its light, and its density.
out float across;

void main() {
    vec2 corner = quad_corner();
    int i = int(quad_index()) + int(corner.x > 0.0);
    vec3 p = track[i].xyz;
    vec3 along = track[min(i + 1, TRACK_POINTS - 1)].xyz - track[max(i - 1, 0)].xyz;
    vec3 side = cross(along, p - camera_eye);
    float age = float(i) / float(TRACK_POINTS - 1), away = distance(p, camera_eye);

    float width = contrail == 1 ? 0.45 + 1.5 * age : 0.03 + 0.4 * age;
    float density = contrail == 1 ? 1.5 * track[i].w * (1.0 - age * age)
                                  : (0.12 + 0.5 * note_pulse(snare, 5.0)) * square(1.0 - age);
    density *= min(16.0 * age, 1.0) * ease(12.0 * width + 5.0, 40.0 * width + 12.0, away);

    // Never thinner than a pixel: it fades instead.
    float drawn = max(width, 1.5 * away * camera_pixel_angle());
    vec3 embers = vec3(0.3, 0.12, 0.06) + vec3(1.5, 2.5, 5.0) * exp(-22.0 * age);
    vec3 light = mist_light(p) + float(contrail) * embers;
    vapour = vec4(light, density * width / drawn);
    across = corner.y;
    wisp_place = vec2(0.9 * (time - age * track_seconds), 0.09 * across + 0.1 * age);
    p += across * drawn * side / max(length(side), 1e-4);

    // Most of the time there is no contrail.
    int link = int(quad_index());
    bool empty = contrail == 1 && track[link].w + track[link + 1].w == 0.0;
    gl_Position = empty ? QUAD_HIDDEN : camera_matrix * vec4(p, 1.0);
}
