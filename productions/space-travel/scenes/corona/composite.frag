// The star, which may have been drawn smaller, over the sky at full size. In front go a scorched
// planet, which gives the scale, and the glare of arrival.
#include "kit/camera.glsl"
#include "kit/sky.glsl"
#include "lib/noise.glsl"

uniform sampler2D star;

flat in vec3 planet_centre;
flat in vec3 arrival_glare;

const float PLANET_RADIUS = 0.027;

// The air that the star's wind tears from it. `p` is in its radii, with the star toward -y.
vec3 planet_tail(vec2 p) {
    float downwind = max(p.y, 0.0), across = p.x / (1.0 + 0.07 * downwind);
    vec2 blown = vec2(4.5 * across + 0.4 * sin(p.y - 2.0 * time), 0.5 * p.y - 1.6 * time);
    float wisps = noise_value(blown);
    float sheath = bell(square(length(vec2(across, min(p.y, 0.0))) / 1.45));
    float density = sheath * (0.1 + 1.2 * wisps * wisps) * exp(-0.6 * downwind);
    return density * vec3(2.6, 0.36, 0.04) * (0.3 + 2.0 * density);
}

// Premultiplied. Its day side is molten, and cracks run on from there into the night.
vec4 planet(vec3 dir) {
    vec3 toward = planet_centre - camera_eye;
    vec3 offset = (dir * max(dot(toward, dir), 0.0) - toward) / PLANET_RADIUS;
    float radius = length(offset), pixel = camera_pixel_angle() * length(toward) / PLANET_RADIUS;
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

    vec3 side = normalize(cross(toward, planet_centre));
    vec2 wind = vec2(dot(offset, side), dot(offset, normalize(cross(side, toward))));
    return vec4(mix(planet_tail(wind), ground, cover) + rim, cover);
}

void main() {
    vec4 light = textureLod(star, gl_FragCoord.xy / resolution, 0.0);
    vec3 dir = camera_ray(gl_FragCoord.xy);
    // Stars are lost in the corona.
    float seen = (1.0 - light.a) * 0.45 / (1.0 + square(30.0 * light.r));
    vec3 behind = light.rgb + seen * sky(rotate(dir, vec3(0.6, 0.0, 0.8), 0.9), camera_focal);
    vec4 front = planet(dir);

    vec3 glare = arrival_glare / (1.0 + 2.0 * length_sq(screen_point(gl_FragCoord.xy)));
    frag_color = vec4(front.rgb + behind * (1.0 - front.a) + glare, 1.0);
}
