// A scorched planet, which gives the scale.
#include "kit/camera.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

flat in vec3 planet_centre;
flat in float planet_radius;
in vec2 wind; // In its radii, with the star toward -y.

// The air that the star's wind tears from it.
vec3 planet_tail(vec2 p) {
    float downwind = max(p.y, 0.0), across = p.x / (1.0 + 0.07 * downwind);
    vec2 blown = vec2(4.5 * across + 0.4 * sin(p.y - 2.0 * time), 0.5 * p.y - 1.6 * time);
    float wisps = noise_value(blown);
    float sheath = bell(square(length(vec2(across, min(p.y, 0.0))) / 1.45));
    float fade = exp(-0.45 * downwind) * ease(7.0, 2.0, downwind);
    float density = sheath * (0.1 + 1.2 * wisps * wisps) * fade;
    return density * vec3(2.6, 0.36, 0.04) * (0.3 + 2.0 * density);
}

// Premultiplied. Its day side is molten, and cracks run on from there into the night.
vec4 planet(vec3 dir) {
    vec3 toward = planet_centre - camera_eye;
    vec3 offset = (dir * max(dot(toward, dir), 0.0) - toward) / planet_radius;
    float radius = length(offset), pixel = camera_pixel_angle() * length(toward) / planet_radius;
    vec3 normal = offset - dir * sqrt(max(1.0 - radius * radius, 0.0));
    float sunward = -dot(normal, planet_centre), cover = ease(1.0 + pixel, 1.0 - pixel, radius);

    float land = 0.55 * noise_value(3.5 * normal + 0.1 * time) + 0.3 * noise_value(9.0 * normal) +
                 0.15 * noise_value(21.0 * normal);
    float day = saturate(sunward + 0.9 * (land - 0.5) + 0.05);
    float cracks = ease(0.03 + pixel, 0.0, abs(land - 0.5)) * 0.03 / (0.03 + pixel);
    vec3 ground = vec3(0.008, 0.001, 0.001) + vec3(1.0, 0.22 * day, 0.02 * day) * day * day * 1.3 +
                  vec3(0.5, 0.03, 0.002) * cracks * ease(-0.9, 0.3, sunward);
    float air = bell(square((radius - 1.0) / (0.03 + 2.0 * pixel))) * 0.02 / (0.02 + pixel);
    vec3 rim = vec3(5.0, 1.9, 0.4) * air * square(ease(-1.0, 1.0, sunward));
    return vec4(mix(planet_tail(wind), ground, cover) + rim, cover);
}

void main() { frag_color = planet(camera_ray(gl_FragCoord.xy)); }
