// One layer of stars. There is no vertex buffer: a star is its index and a hash.
#include "kit/quad.glsl"
#include "lib/stars.glsl"

uniform int layer; // 0 is the farthest.
uniform float speed;
uniform float travel; // Of the nearest layer, in screen units.
uniform float pace;   // The speed now, over the speed at first.
uniform float surge;  // From 0 at first to 1 at full speed.
uniform Notes kick = "kick";   // What the near stars swell to
uniform Notes twinkle = "arp"; // What makes a few stars at a time flare

out vec3 local;
flat out vec3 light;
flat out vec2 flare; // The quad's radius over the core's, and the strength of the spikes.

struct Layer {
    float parallax;
    float size; // Of a core, in screen units.
    vec3 color;
    float shown; // The share that show from the start. The surge brings out the rest.
};

// From amber pinpoints to long bright darts.
const Layer LAYERS[6] = Layer[](Layer(0.008, 0.0028, vec3(0.09, 0.055, 0.035), 1.0),
                                Layer(0.022, 0.0032, vec3(0.2, 0.16, 0.12), 1.0),
                                Layer(0.05, 0.004, vec3(0.5, 0.5, 0.55), 1.0),
                                Layer(0.2, 0.004, vec3(0.55, 0.65, 0.85), 0.55),
                                Layer(0.46, 0.0048, vec3(0.55, 0.8, 1.3), 0.5),
                                Layer(1.0, 0.0068, vec3(0.7, 1.1, 1.9), 0.7));
const int SPIKED_LAYER = 2;
const uint SPIKED_STARS = 9u;
const float SPAN = 7.0; // Over which positions wrap: the widest frame, and a streak either side.

// A star comes back at another height each time it wraps, so that no pattern repeats.
vec2 place_of(Layer kind, uint id) {
    float span = max(SPAN, 2.0 * frame_aspect() + 3.0);
    float laps = travel * kind.parallax / span + hash_unit(id, 0u);
    return vec2((0.5 - fract(laps)) * span, 2.1 * hash_unit(id, 64u + uint(laps)) - 1.05);
}

// The shutter stays open longer as the speed rises, which draws the streaks out.
float streak_length(Layer kind, float dice) {
    float at_first = 0.1 * ease(0.0, 0.3, kind.parallax);
    float at_last = 0.07 * inversesqrt(kind.parallax);
    float shutter = 0.008 + mix(at_first, at_last, surge);
    return min(speed * pace * kind.parallax * shutter * mix(0.7, 1.3, dice), 2.8);
}

// The near stars swell to the kick, and each note of the arpeggio picks a few far ones to flare.
float pulse_of(Layer kind, uint id) {
    bool chosen = layer <= SPIKED_LAYER && hash_unit(id, uint(twinkle.count) + 3u) < 0.12;
    return 1.0 + 1.2 * sqrt(kind.parallax) * (1.0 - surge) * note_pulse(kick, 7.0) +
           (chosen ? 2.5 * note_pulse(twinkle, 14.0) : 0.0);
}

float presence_of(Layer kind, uint id) {
    return saturate(10.0 * (mix(kind.shown, 1.0, surge) - hash_unit(id, 1u)) + 1.0);
}

// At full speed the crowded layers sink to a faint weave, or the whole frame would flash.
float brightness_of(Layer kind, float dice) {
    float rushing = mix(0.22, 0.7, kind.parallax);
    return mix(1.0, rushing, surge) / (0.15 - 0.1 * surge + dice);
}

void main() {
    Layer kind = LAYERS[layer];
    uint id = quad_index() + 65536u * uint(layer);
    vec3 dice = hash_unit3(id, 2u);
    bool spiked = layer == SPIKED_LAYER && quad_index() < SPIKED_STARS;
    float streak = streak_length(kind, dice.x);

    // A core is never so small that it crawls, and dims where the pixels or its streak spread it.
    float size = kind.size * (spiked ? 2.2 : mix(0.8, 1.2, dice.x));
    float core = max(size, 1.5 * screen_pixel());
    float spread = pow(size / core, 1.7) / sqrt(1.0 + mix(0.3, 0.035, surge) * streak / core);
    float brightness = spiked ? 12.0 : brightness_of(kind, dice.y);
    vec3 tint = mix(star_tint(dice.z), vec3(0.4, 1.1, 1.3), 0.7 * surge * dice.x);
    light = kind.color * tint * brightness * pulse_of(kind, id) * presence_of(kind, id) * spread;

    float spikes = spiked ? ease(0.05, 0.015, streak) : 0.0;
    flare = vec2(1.0 + 13.0 * spikes, spikes);
    vec2 centre = place_of(kind, id), half_streak = vec2(0.5 * streak, 0.0);
    gl_Position = quad_streak(centre + half_streak, centre - half_streak, core * flare.x, local);
}
