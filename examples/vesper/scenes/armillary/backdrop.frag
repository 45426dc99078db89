// The sea and the sky behind the rings, and the lamp among them.
#include "common/sea.glsl"
#include "kit/layer.glsl"
#include "kit/shot.glsl" // The parameters that scene_shot reads.
#include "lamp.glsl"

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), behind = sky(dir);
    if (dir.y < 0.0) {
        vec3 mirrored = sea_reflection(dir), from = camera_eye + sea_distance(dir) * dir;
        behind = fresnel(WATER, -dir.y) * (sky(mirrored) + lamp_seen(from, mirrored));
    }
    // A ring's far side passes behind the lamp, and its near side before it.
    vec3 lamp = lamp_seen(camera_eye, dir);
    float ring_z = camera_z(texelFetch(layer_depth, ivec2(pixel), 0).r);
    return ring_z > camera_space(LAMP).z ? layer_over(pixel, behind) + lamp
                                         : layer_over(pixel, behind + lamp);
}
