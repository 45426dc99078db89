// The stars that are drawn one by one, on their orbits: first the giants of the whole galaxy, then
// every star of a patch in front of the camera. The rest are only in the map.
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"
#include "lib/stars.glsl"

uniform float brightness = 1.0;  // [0, 4] Of the stars that can be told apart
uniform float orbit_speed = 1.0; // [0, 8] How fast the stars stream through the arms
uniform Notes chime = "bell";     // What makes the giants sparkle

uniform float dust, disc_depth;
uniform int giants;      // One star in so many along each orbit is a giant: see giant_id.
uniform vec2 near_size; // The patch spans so many orbits, and so many stars along each.
uniform vec4 near_patch; // Its centre's x and z, its radius, and how far it has faded in.

out vec3 light;

int giant_id(int index) { return index * 37 % spiral_stars; }

int near_id(int index, float travel) {
    ivec2 near_grid = ivec2(near_size);
    int orbit = int(orbit_at(length(near_patch.xy))) - near_grid.x / 2 + index % near_grid.x;
    int count = stars_per_orbit();
    float turns = fract(atan(near_patch.y, near_patch.x) / TAU - orbit_turns(max(orbit, 0), travel));
    int slot = (int(turns * float(count)) + count - near_grid.y / 2 + index / near_grid.x) % count;
    return orbit < 0 || orbit >= ORBITS ? -1 : orbit + ORBITS * slot;
}

void main() {
    float travel = 0.0012 * orbit_speed * time;
    bool giant = gl_VertexID < giants;
    int id = giant ? giant_id(gl_VertexID) : near_id(gl_VertexID - giants, travel);
    vec3 p = star_position(max(id, 0), travel), dice = hash_unit3(uint(id), 3u);
    vec3 to_eye = camera_eye - p;
    float range = length(to_eye);

    // Bright stars are short-lived, so they shine only while they cross an arm.
    vec4 disc = spiral_disc(p.xz, 0.012);
    float young = saturate(5.0 * (disc.b - 0.4 * disc.r));
    float near = near_patch.w * ease(near_patch.z, 0.5 * near_patch.z, distance(p.xz, near_patch.xy));
    float luminosity = (giant ? 1.0 : 0.12 * near) * (0.15 + young) / (dice.x + 0.012);
    bool rung = (id / 7 + chime.count) % 8 == 0;
    luminosity *= rung ? 1.0 + 3.0 * note_pulse(chime, 3.0) : 1.0;

    // The dust that hides a star is taken from where its light leaves the layer.
    float buried = ease(0.012, -0.008, p.y), slant = range / max(abs(to_eye.y), 0.08 * range);
    vec2 exit = p.xz + to_eye.xz / range * min(0.008 * slant * disc_depth, 0.5 * range);
    float veil = dust * buried * slant * spiral_disc(exit, 0.01).a;

    float flux = brightness * luminosity * 0.012 / (range * range + 0.004) * ease(0.004, 0.02, range);
    // A star is as small as the pixels allow without crawling, and swells as it saturates.
    float wanted = 0.003 * (1.0 + 0.5 * sqrt(sqrt(flux))), radius = max(wanted, 1.5 * screen_pixel());
    light = star_tint(0.55 * dice.y + 0.6 * young) * exp(-veil * vec3(0.5, 0.7, 0.9)) * flux *
            square(0.003 / radius);
    bool shown = id >= 0 && id < spiral_stars && light.r + light.b > 0.01;
    gl_Position = shown ? camera_matrix * vec4(p, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
    gl_PointSize = 2.0 * radius / screen_pixel();
}
