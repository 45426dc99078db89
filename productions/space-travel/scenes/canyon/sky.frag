// What shows above the rims: the baked dusk. The giant, the sun and the stars are added to it.
#include "kit/camera.glsl"
#include "sky.glsl"

vec4 scene(vec2 pixel) {
    return vec4(textureLod(dusk_map, dusk_uv(camera_ray(pixel)), 0.0).rgb, log2(camera_clip.y));
}
