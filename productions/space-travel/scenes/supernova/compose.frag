// Lays the giant or the shell over the sky, and adds their rays.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform sampler2D front_layer; // Premultiplied.
uniform sampler2D rays;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 front = textureLod(front_layer, uv, 0.0);
    vec3 stars = sky(rotate(camera_ray(pixel), vec3(0.0, 0.6, 0.8), 1.3), camera_focal);
    return front.rgb + 0.6 * (1.0 - front.a) * stars + textureLod(rays, uv, 0.0).rgb;
}
