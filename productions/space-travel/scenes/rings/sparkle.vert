// Far-off facets that catch the sun as the bell rings. Each quad is one of the last note's.
#include "glint.glsl"
#include "world.glsl"

uniform Notes bell;

void main() {
    vec3 dice = hash_unit3(quad_index() + 1024u * uint(bell.count), 9u);
    vec2 spot = rotate(vec2(0.0, mix(1.53, 2.26, dice.x)), 4.0 * (dice.y - 0.55));
    vec3 point = vec3(spot.x, 0.0, spot.y), place = planet.xyz + planet.w * point;
    vec3 eye = planet_space(camera_eye);
    GlobeHit globe = globe_hit(eye, normalize(point - eye), camera_pixel_angle());
    float seen = distance(point, eye) < globe.range ? 1.0 : 1.0 - globe.cover;
    // Only dense ice sparkles, on its sunlit face, and only from well above it.
    seen *= ease(0.01, 0.12, eye.y * sign(sun.y)) *
            ease(0.2, 0.5, ring_matter(length(spot), 0.01).depth);

    float pulse = note_pulse(bell, 3.0) * saturate(bell.until / 0.08);
    vec3 color = vec3(2.0, 1.9, 1.8) * globe_shadow(point, sun) * sun_intensity;
    glint_emit(place, color * seen * pulse, 0.0, pulse * dice.z * dice.z * dice.z);
}
