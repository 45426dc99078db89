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

// A jet or a drop.
struct Spray {
    bool is_drop;
    float side;         // Of the track: 1 or -1.
    float age, seconds; // Since it was thrown. The age runs to 1.
    vec3 dice;
};

// Drops are left behind. The jets keep their places, as a wake does, and the mist runs up them.
Spray spray_numbered(int index) {
    bool is_drop = index >= jets;
    float count = float(is_drop ? drops : jets);
    float now = is_drop ? time * count / track_seconds : count;
    float born = floor(now) - float(is_drop ? index - jets : index), age = (now - born) / count;
    return Spray(is_drop, mod(born, 2.0) * 2.0 - 1.0, age, age * track_seconds,
                 hash_unit3(uint(int(born) + 9999), uint(is_drop)));
}

struct Streak {
    vec3 head, tail;
    float force; // Of the throw: 0 if the fighter was too high to touch the water.
};

// A jet reaches from the water to its head, and a drop is drawn out by the shutter.
Streak streak_of(Spray spray) {
    vec3 fighter = track_at(spray.age).xyz;
    float force = ease(HIGHEST_SKIM, 0.45 * HIGHEST_SKIM, fighter.y);
    vec3 ahead = normalize(track_at(spray.age - 0.05).xyz - track_at(spray.age + 0.05).xyz + 1e-4);
    vec3 aside = vec3(ahead.z, 0.0, -ahead.x) * spray.side;
    vec3 source = vec3(fighter.x, 0.0, fighter.z) + 0.9 * aside + 5.0 * ahead;

    vec3 splash = aside * mix(5.0, 15.0, spray.dice.x) +
                  vec3(0.0, mix(6.0, 22.0, square(spray.dice.y)), 0.0);
    splash *= spray.is_drop ? mix(0.55, 1.0, mist_size) : mist_size;
    vec3 thrown = SLIPSTREAM * ahead + force * splash;

    vec3 moment_ago = source + flight(thrown, spray.seconds - 0.008) + 0.0011 * eye_velocity;
    vec3 foot = source + flight(SLIPSTREAM * ahead, spray.seconds) * vec3(1.0, 0.0, 1.0);
    return Streak(source + flight(thrown, spray.seconds), spray.is_drop ? moment_ago : foot, force);
}

// Mist spreads, and a drop does not.
float radius_of(Spray spray) {
    return spray.is_drop ? 0.008 + 0.02 * spray.dice.z
                         : (0.45 + 2.2 * spray.seconds * mist_size) * (0.7 + 0.6 * spray.dice.z);
}

// It forms at once and thins slowly, the mist sooner than the drops.
float density_of(Spray spray) {
    float left = 1.0 - spray.age;
    return min(25.0 * spray.age, 1.0) * square(left) * (spray.is_drop ? 1.0 : 0.56 * left);
}

// The engines light what has only just been thrown, and drops glint.
vec3 light_on(Spray spray, vec3 head) {
    vec3 light =
        mist_light(head + vec3(0.0, 1.5, 0.0)) + 0.8 * FIGHTER_FLAME * exp(-7.0 * spray.seconds);
    vec3 glint = vec3(1.0, 0.72, 0.45) * (1.2 + 3.0 * square(spray.dice.z));
    return light * (spray.is_drop ? glint : vec3(0.6 + 0.5 * spray.dice.y));
}

// Of a quad round the streak, which faces along `dir`.
vec3 corner_of(Streak streak, float radius, vec3 dir) {
    vec3 side = normalize(cross(streak.head - streak.tail, dir) + 1e-5);
    return mix(streak.tail, streak.head, 0.5 + 0.55 * corner.x) +
           radius * (corner.y * side + corner.x * cross(dir, side));
}

void main() {
    Spray spray = spray_numbered(int(quad_index()));
    Streak streak = streak_of(spray);

    // What is finer than a pixel is drawn wider and fainter, and what nears the lens fades.
    float away = distance(streak.head, camera_eye), radius = radius_of(spray);
    float drawn = max(radius, 1.2 * away * camera_pixel_angle());
    float density =
        streak.force * density_of(spray) * radius / drawn * ease(6.0, 14.0, away - 2.0 * radius);
    mist = vec4(light_on(spray, streak.head), density);

    corner = quad_corner();
    vec2 running = corner * vec2(0.08, 0.19) - vec2(0.32 * time, 0.0);
    wisp_place = spray.dice.zx + (spray.is_drop ? vec2(0.0) : running);
    vec3 p = corner_of(streak, drawn, (streak.head - camera_eye) / away);
    height = p.y;
    gl_Position = density > 0.012 ? camera_matrix * vec4(p, 1.0) : QUAD_HIDDEN;
}
