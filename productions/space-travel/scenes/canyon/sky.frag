// What shows above the rims: the baked dusk, and through it the giant, the sun and the first stars.
#include "kit/camera.glsl"
#include "lib/hash.glsl"
#include "lib/shape.glsl"
#include "light.glsl"
#include "sky.glsl"

uniform sampler2D dusk_map, giant_map;
uniform float sharpness; // The angle that a texel may cover.

const float SUN_RADIUS = 0.014;
const vec3 GIANT_TINT = vec3(1.55, 1.0, 0.68); // The evening air reddens it.

// Few enough that a flat lattice will do: the view never turns from the valley.
float first_stars(vec3 dir) {
    const float CELLS = 46.0, FINEST = 0.0016;
    float scale = CELLS / max(1.0 + dir.z, 0.1), radius = max(FINEST, 1.5 * sharpness);
    vec2 lattice = dir.xy * scale, cell = floor(lattice);
    vec3 dice = hash3(cell.xyx);
    float off = length_sq(lattice - cell - 0.25 - 0.5 * dice.xy) / square(radius * scale);
    return bell(off) * square(FINEST / radius) * 0.004 / (0.004 + dice.z * dice.z);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), facing = dir * giant_axes;
    vec4 air = textureLod(dusk_map, dusk_uv(dir), 0.0);
    float level = round(log2(sharpness * float(textureSize(giant_map, 0).x) / GIANT_FIELD.x));
    vec4 giant = textureLod(giant_map, 0.5 + facing.xy / (max(facing.z, 0.1) * GIANT_FIELD), level);

    float disc = saturate((SUN_RADIUS - distance(dir, sun_direction)) / camera_pixel_angle() + 0.5);
    float stars = first_stars(dir) * ease(0.06, 0.015, air.r);
    vec3 beyond = GIANT_RANGE * giant.rgb * giant.rgb * GIANT_TINT +
                  (1.0 - giant.a) * (stars + 22.0 * sunlight() * disc);
    // The night side is a little darker than the air, so that the whole globe can be made out.
    return vec4(air.rgb * (1.0 - 0.45 * air.a * giant.a) + air.a * beyond, log2(camera_clip.y));
}
