// The star, which may have been drawn smaller, over the sky at full size. In front go a scorched
// planet, which gives the scale, and the lens's glare.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform sampler2D star;

flat in vec3 planet_centre;
flat in vec2 flare_place, blast_place;
flat in vec3 flare_glare, blast_glare, arrival_glare;

const float PLANET_RADIUS = 0.017;

// Premultiplied: black, but for a crescent toward the star and the air that it is losing.
vec4 planet(vec3 dir) {
    vec3 toward = planet_centre - camera_eye;
    vec3 offset = (dir * max(dot(toward, dir), 0.0) - toward) / PLANET_RADIUS;
    float radius = length(offset), pixel = camera_pixel_angle() * length(toward) / PLANET_RADIUS;
    vec3 normal = offset - dir * sqrt(max(1.0 - radius * radius, 0.0));
    float lit = saturate(0.1 - dot(normal, planet_centre));
    float cover = ease(1.0 + pixel, 1.0 - pixel, radius);
    float air = bell(square((radius - 1.0) / (0.08 + 2.0 * pixel))) * 0.03 / (0.03 + pixel);
    vec3 light = vec3(0.04, 0.004, 0.001) * lit * cover + vec3(0.9, 0.16, 0.03) * air;
    return vec4(light * lit, cover);
}

// The lens draws a bright point out into a level streak. `p` is from that point.
float lens_streak(vec2 p) {
    float streak = 2.2 / ((1.0 + 14000.0 * p.y * p.y) * (1.0 + 9.0 * p.x * p.x));
    return streak + 1.5 / square(1.0 + 70.0 * length_sq(p));
}

void main() {
    vec4 light = textureLod(star, gl_FragCoord.xy / resolution, 0.0);
    vec3 dir = camera_ray(gl_FragCoord.xy);
    // Stars are lost in the corona.
    float seen = (1.0 - light.a) * 0.45 / (1.0 + square(30.0 * light.r));
    vec3 behind = light.rgb + seen * sky(rotate(dir, vec3(0.6, 0.0, 0.8), 0.9), camera_focal);
    vec4 front = planet(dir);

    vec2 p = screen_point(gl_FragCoord.xy);
    vec3 glare = flare_glare * lens_streak(p - flare_place) +
                 blast_glare * lens_streak(p - blast_place) +
                 arrival_glare / (1.0 + 2.0 * length_sq(p));
    frag_color = vec4(front.rgb + behind * (1.0 - front.a) + glare, 1.0);
}
