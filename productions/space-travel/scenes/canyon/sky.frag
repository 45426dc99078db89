// What shows above the rims: the baked dusk, and through it the giant and the sun.
#include "kit/camera.glsl"
#include "light.glsl"
#include "sky.glsl"

uniform float sharpness; // The angle that a texel may cover.

const float SUN_RADIUS = 0.021;
const vec3 RINGSHINE = vec3(0.014, 0.01, 0.008); // By which its night side can be made out.
const vec3 EXTINCTION = vec3(0.1, 0.27, 0.42); // Of the air, straight up.

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec4 air = textureLod(dusk_map, dusk_uv(dir), 0.0);
    float level = round(log2(sharpness * float(textureSize(giant_map, 0).x) / GIANT_FIELD.x));
    vec4 giant = textureLod(giant_map, giant_uv(dir), level);

    float limb = distance(dir, sun_direction) / SUN_RADIUS;
    float disc = saturate((1.0 - limb) * SUN_RADIUS / sharpness + 0.5) * (1.0 - 0.8 * limb * limb);
    vec3 beyond = vec3(1.9, 1.65, 1.5) * GIANT_RANGE * giant.rgb * giant.rgb + RINGSHINE * giant.a +
                  30.0 * sunlight() * disc;
    vec3 through = air.a * exp(-EXTINCTION / (abs(dir.y) + 0.02));
    return vec4(air.rgb + through * beyond, log2(camera_clip.y));
}
