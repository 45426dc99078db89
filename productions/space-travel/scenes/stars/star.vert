// One layer of stars. There is no vertex buffer: a star is its index and a hash.
#include "kit/quad.glsl"
#include "lib/stars.glsl"

uniform int layer; // 0 is the farthest.
uniform float speed;
uniform float travel; // Of the nearest layer, in screen units.
uniform float pace;   // The speed now, over the speed at first.
uniform Notes kick = "kick";  // What the near stars swell to
uniform Notes twinkle = "arp"; // What makes a few stars at a time flare

out vec3 local;
flat out vec3 light;
flat out float reach; // The quad's radius over the core's.

const float LAYERS = 6.0;
const float SPAN = 7.0; // Over which positions wrap: the widest frame, and a streak either side.

void main() {
    uint id = quad_index() + 65536u * uint(layer);
    vec3 dice = hash_unit3(id, 2u);
    float depth = float(layer + 1) / LAYERS, parallax = mix(0.03, 1.0, depth * depth);
    float span = max(SPAN, 2.0 * frame_aspect() + 2.0);
    vec2 centre = vec2((fract(hash_unit(id, 0u) - travel * parallax / span) - 0.5) * span,
                       2.1 * hash_unit(id, 1u) - 1.05);

    // The shutter stays open longer as the speed rises, which draws the streaks out.
    float shutter = mix(0.3, 4.5, linearstep(1.0, 12.0, pace)) / 60.0;
    float streak = min(speed * pace * parallax * shutter, 2.0);

    // A core is never so small that it crawls, and dims where the pixels force it wider.
    float size = 0.0028 * pow(1.3, float(layer)) * mix(0.8, 1.2, dice.x);
    float core = max(size, 1.5 * screen_pixel());
    reach = layer < 2 ? 1.0 : mix(float(3 * layer - 2), 2.5, saturate(streak / 0.08));

    bool chosen = hash_unit(id, uint(twinkle.count) + 3u) < 0.12;
    float pulse = 1.0 + 1.3 * depth * depth * note_pulse(kick, 7.0) +
                  (chosen ? 2.5 * note_pulse(twinkle, 14.0) : 0.0);
    float brightness = 0.07 * pow(2.3, float(layer)) / (0.2 + dice.y);
    // Each layer leans to its own hue, from embers far away to blue giants close by.
    vec3 tint = star_tint(mix(dice.z, depth, 0.4));
    tint = mix(tint * tint, tint * vec3(0.35, 0.8, 1.4), saturate(streak * dice.x * 2.0));
    light = tint * brightness * pulse * pow(size / core, 1.7) / sqrt(1.0 + 0.1 * streak / core);

    vec2 half_streak = vec2(0.5 * streak, 0.0);
    gl_Position = quad_streak(centre + half_streak, centre - half_streak, core * reach, local);
}
