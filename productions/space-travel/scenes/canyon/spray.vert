// The rooster tail that the fighter tears off the water: jets of mist, and then drops. Each is
// thrown from under the track at its own instant, and dragged along a little by the slipstream.
#include "common/fighter_shape.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "track.glsl"

uniform int jets, drops;
uniform float mist_size; // 1 on the river, and less on the lake, where it would veil the buttes.
uniform vec3 eye_velocity;

out vec2 corner, wisp_place;
out vec4 mist; // Its light, and its density.
out float height;

// In metres and seconds.
const float HIGHEST_SKIM = 9.0, GRAVITY = 9.0, DRAG = 2.6, SLIPSTREAM = 26.0;

vec3 flight(vec3 thrown, float seconds) {
    float fallen = 0.5 * GRAVITY * square(seconds);
    return thrown * (1.0 - exp(-DRAG * seconds)) / DRAG - vec3(0.0, fallen, 0.0);
}

void main() {
    int index = int(quad_index());
    bool drop = index >= jets;
    // Drops are left behind. The jets keep their places, as a wake does, and the mist runs up them.
    float count = float(drop ? drops : jets), now = drop ? time * count / track_seconds : count;
    float born = floor(now) - float(drop ? index - jets : index);
    float age = (now - born) / count, seconds = age * track_seconds;
    vec3 dice = hash_unit3(uint(int(born) + 9999), uint(drop));

    vec3 above = track_at(age).xyz;
    float force = ease(HIGHEST_SKIM, 0.45 * HIGHEST_SKIM, above.y);
    vec3 ahead = normalize(track_at(age - 0.05).xyz - track_at(age + 0.05).xyz + 1e-4);
    vec3 aside = vec3(ahead.z, 0.0, -ahead.x) * (mod(born, 2.0) * 2.0 - 1.0);
    vec3 source = vec3(above.x, 0.0, above.z) + 0.9 * aside + 5.0 * ahead;
    vec3 splash = aside * mix(5.0, 15.0, dice.x) + vec3(0.0, mix(6.0, 22.0, square(dice.y)), 0.0);
    splash *= drop ? mix(0.55, 1.0, mist_size) : mist_size;
    vec3 thrown = SLIPSTREAM * ahead + force * splash;

    // A jet reaches from the water to its head, and a drop is drawn out by the shutter.
    vec3 head = source + flight(thrown, seconds);
    vec3 tail = drop ? source + flight(thrown, seconds - 0.008) + 0.0011 * eye_velocity
                     : source + flight(SLIPSTREAM * ahead, seconds) * vec3(1.0, 0.0, 1.0);
    float away = distance(head, camera_eye);
    float radius = drop ? 0.008 + 0.02 * dice.z
                        : (0.45 + 2.2 * seconds * mist_size) * (0.7 + 0.6 * dice.z);
    float drawn = max(radius, 1.2 * away * camera_pixel_angle());
    float density = force * min(25.0 * age, 1.0) * square(1.0 - age) * radius / drawn *
                    ease(6.0, 14.0, away - 2.0 * radius) * (drop ? 1.0 : 0.56 * (1.0 - age));
    vec3 light = mist_light(head + vec3(0.0, 1.5, 0.0)) + 0.8 * FIGHTER_FLAME * exp(-7.0 * seconds);
    vec3 glint = vec3(1.0, 0.72, 0.45) * (1.2 + 3.0 * dice.z * dice.z);
    mist = vec4(light * (drop ? glint : vec3(0.6 + 0.5 * dice.y)), density);

    corner = quad_corner();
    wisp_place = dice.zx + (drop ? vec2(0.0) : corner * vec2(0.08, 0.19) - vec2(0.32 * time, 0.0));
    vec3 dir = (head - camera_eye) / away, side = normalize(cross(head - tail, dir) + 1e-5);
    vec3 p = mix(tail, head, 0.5 + 0.55 * corner.x);
    p += drawn * (corner.y * side + corner.x * cross(dir, side));
    height = p.y;
    gl_Position = density > 0.012 ? camera_matrix * vec4(p, 1.0) : QUAD_HIDDEN;
}
