// The sun and then the first stars, a quad each.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "light.glsl"
#include "sky.glsl"

out vec2 corner;
flat out vec4 starlight; // In w, how many pixels the sun's radius is; or 0 for a star.

const float SUN_RADIUS = 0.021, FINEST = 0.0014; // Radians.

// Where the dusk is dark enough, and the giant does not hide it.
float star_brightness(vec3 dir, float dice) {
    float dark = ease(0.06, 0.015, textureLod(dusk_map, dusk_uv(dir), 0.0).r);
    return dark * (1.0 - textureLod(giant_map, giant_uv(dir), 0.0).a) * 0.12 / (0.03 + dice);
}

void main() {
    bool is_sun = quad_index() == 0u;
    vec3 dice = hash_unit3(quad_index(), 7u);
    vec3 dir = is_sun ? sun_direction : sphere_point(vec2(dice.x, 0.6 + 0.4 * dice.y));
    float radius = is_sun ? SUN_RADIUS : max(FINEST, 1.5 * camera_pixel_angle());
    vec3 star = vec3(0.8, 0.95, 1.3) * star_brightness(dir, dice.z) * square(FINEST / radius);
    starlight = is_sun ? vec4(30.0 * sunlight(), radius / camera_pixel_angle()) : vec4(star, 0.0);
    starlight.rgb *= sky_clearness(dir);
    corner = quad_corner();
    gl_Position = sky_position(dir + camera_basis * vec3(corner * radius, 0.0));
}
