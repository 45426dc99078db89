// The distance to the ship, in kilometres, and how much of the pixel it covers.
#include "carved.glsl"

uniform sampler2D scouted;

vec3 scene(vec2 pixel) {
    vec3 eye = ship_point(camera_eye), dir = ship_direction(camera_ray(pixel));
    float start =
        texelFetch(scouted, ivec2(pixel / resolution * vec2(textureSize(scouted, 0))), 0).r;
    vec2 graze = vec2(0.0), span = vec2(start, hull_span(eye, dir).y);
    float t = march(March(eye, dir, span, detail_angle(), 44 + 20 * quality), graze);
    float cover = t < MARCH_MISS ? 1.0 : saturate(1.0 - 1.6 * graze.x * resolution.y / frame_size.y);
    gl_FragDepth = cover > 0.0 ? 0.5 : 1.0; // Only a mask for the shading.
    return vec3(t < MARCH_MISS ? t : graze.y, cover, 0.0);
}
