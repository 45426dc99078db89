// Drops of plasma that slide down the great prominence's legs, and spray out when it erupts.
#include "flare.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform float prominences;

out vec3 local;
flat out vec3 light;

const float SIZE = 0.0007;
const float TRAIL = 0.025; // As a share of a drop's whole way.

// In half spans: along the line between the feet, across it, and up. `way` runs from 0 to 1.
vec3 raindrop(vec3 dice, float way) {
    float height = (1.0 + 0.9 * dice.x) * eruption_growth(), centre = 0.5 * (height - 1.0 / height);
    float angle = sign(dice.y - 0.5) * mix(0.3, atan(1.0, -centre), way * (0.5 + 0.5 * way));
    vec2 p = (height - centre) * vec2(sin(angle), cos(angle)) + vec2(0.0, centre - 0.2);
    return vec3(p.x, 0.6 * (dice.z - 0.5) * p.y, p.y);
}

vec3 spray(vec3 dice, float way) {
    float foot = sign(dice.y - 0.5), speed = 2.5 + 5.0 * dice.x * dice.x;
    vec3 heading = vec3(foot * (2.6 * abs(dice.y - 0.5) - 0.45), dice.z - 0.4, 1.0);
    return vec3(foot, 0.0, -2.0 * way * way) + speed * way * heading;
}

// In screen units, and in z the distance from the eye.
vec3 seen(bool sprayed, vec3 dice, float way) {
    vec3 p = REGION_PLACES[0].w * (sprayed ? spray(dice, way) : raindrop(dice, way));
    vec3 view = camera_space(region_frame(0) * (p + vec3(0.0, 0.0, 1.0)));
    return vec3(camera_focal * view.xy / max(view.z, 0.05), view.z);
}

void main() {
    vec3 dice = hash_unit3(quad_index(), 1u), kind = hash_unit3(quad_index(), 2u);
    bool sprayed = quad_index() % 3u != 0u;
    float delay = 2.0 * square(kind.x * kind.x);
    float way = sprayed ? saturate(0.2 * (erupted - delay)) : fract(kind.x + 0.2 * time);
    vec3 head = seen(sprayed, dice, way), tail = seen(sprayed, dice, way - TRAIL);

    float size = camera_focal * SIZE * (0.6 + kind.y) / max(head.z, 0.05);
    float drawn = max(size, 1.6 * screen_pixel());
    float strength = ease(0.02, 0.1, way) * ease(1.0, 0.6, way) * ease(0.1, 0.3, head.z);
    float heat = 0.7 + 0.9 * kind.z * kind.z + (sprayed ? 0.3 - 0.5 * way : 0.0);
    light = prominences * strength * size / drawn * plasma_glow(heat);
    vec4 corner = quad_streak(tail.xy, head.xy, drawn, local);
    gl_Position = strength > 0.0 ? corner : QUAD_HIDDEN;
}
