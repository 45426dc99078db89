// The star, which may have been drawn smaller, over the sky at full size, and a planet in transit.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform sampler2D star;

// A scorched planet gives the scale. Its centre, and its radius.
const vec4 PLANET = vec4(0.02, 0.995, 0.42, 0.009);

// Premultiplied: black, but for a crescent toward the star and the air that it is losing.
vec4 planet(vec3 dir) {
    vec3 toward = PLANET.xyz - camera_eye;
    vec3 offset = (dir * max(dot(toward, dir), 0.0) - toward) / PLANET.w;
    float radius = length(offset), pixel = camera_pixel_angle() * length(toward) / PLANET.w;
    vec3 normal = offset - dir * sqrt(max(1.0 - radius * radius, 0.0));
    float lit = saturate(0.45 - dot(normal, normalize(PLANET.xyz)));
    float cover = ease(1.0 + pixel, 1.0 - pixel, radius);
    float air = exp(-abs(radius - 1.0) / (0.03 + pixel)) * 0.03 / (0.03 + pixel);
    return vec4(vec3(0.07, 0.008, 0.002) * lit * lit * cover + vec3(0.9, 0.3, 0.08) * air, cover);
}

vec3 scene(vec2 pixel) {
    vec4 light = textureLod(star, pixel / resolution, 0.0);
    vec3 dir = camera_ray(pixel);
    // Stars are lost in the glare.
    float seen = (1.0 - light.a) * 0.45 / (1.0 + square(30.0 * light.r));
    vec3 behind = light.rgb + seen * sky(rotate(dir, vec3(0.6, 0.0, 0.8), 0.9), camera_focal);
    vec4 front = planet(dir);
    return front.rgb + behind * (1.0 - front.a);
}
