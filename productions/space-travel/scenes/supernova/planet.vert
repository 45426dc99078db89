// The doomed planet and room for its tail, which points away from the star.
#include "blast.glsl"
#include "kit/quad.glsl"

out vec2 place;      // From its middle, in its radii, with the star toward -x.
flat out float ruin; // From 0 at the flash to 1 when nothing is left.
flat out float tail; // Its length, in the planet's radii.

const vec3 PLANET = vec3(-2.1, 11.3, 65.0);
const float PLANET_RADIUS = 0.4, RUIN_SECONDS = 2.88; // Six beats.

void main() {
    ruin = saturate(age / RUIN_SECONDS);
    tail = 22.0 * sqrt(ruin);
    vec3 middle = project(PLANET);
    vec2 outward = normalize(middle.xy - project(vec3(0.0)).xy + vec2(0.0, 1e-4));
    float behind = 0.5 + 0.5 * quad_corner().x;
    place = vec2(mix(-2.0, 2.0 + tail, behind), quad_corner().y * (2.0 + 0.4 * tail * behind));
    vec2 offset = place.x * outward + place.y * vec2(-outward.y, outward.x);
    vec4 position = quad_position(middle.xy + PLANET_RADIUS * middle.z * offset);
    gl_Position = ruin < 1.0 ? position : QUAD_HIDDEN;
}
