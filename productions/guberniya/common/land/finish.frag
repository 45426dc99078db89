// Brings the land to the size of the frame, and writes its depth.
#include "ground.glsl"

uniform sampler2D land_picture;

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float t = min(distance_at(pixel / resolution), plain_distance(dir));
    gl_FragDepth = march_depth(dir, t);
    return textureLod(land_picture, pixel / resolution, 0.0).rgb;
}
