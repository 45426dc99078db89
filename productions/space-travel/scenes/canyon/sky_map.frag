// The sky at dusk. Alpha is how much of what lies beyond the air shows through.
#include "lib/noise.glsl"
#include "light.glsl"
#include "sky.glsl"

const vec3 ZENITH = vec3(0.004, 0.008, 0.04), LOWER_BLUE = vec3(0.022, 0.075, 0.2);

// Cirrus, combed out by the wind.
float cloud_cover(vec2 p) {
    vec2 combed = rotate(p, 0.9) * vec2(0.33, 1.0);
    combed += 0.5 * noise_fbm(combed * 1.7 + 9.0, 3);
    return ease(0.49, 0.8, 0.65 * noise_fbm(combed * 1.6, 7) + 0.35 * noise_value(combed * 0.5));
}

vec4 scene(vec2 pixel) {
    vec3 dir = dusk_direction(pixel / resolution);
    float cosine = dot(dir, sun_direction), toward = square(0.5 + 0.5 * cosine);

    vec3 color = mix(ZENITH, LOWER_BLUE, exp(-dir.y * mix(4.5, 2.2, toward)));
    float low = exp(-dir.y * mix(13.0, 6.5, toward));
    color = mix(color, horizon_light(dir), low);
    color += sun * vec3(1.0, 0.45, 0.14) * 0.012 * henyey_greenstein(cosine, 0.9) * (1.0 - low);

    vec2 deck = dir.xz / (dir.y + 0.09);
    float cloud = cloud_cover(deck);
    float cover = cloud * ease(0.01, 0.1, dir.y) * ease(mix(0.4, 0.75, toward), 0.2, dir.y);
    float glow = saturate(0.6 + 2.5 * (cloud - cloud_cover(deck + 0.07 * sun_direction.xz)));
    vec3 underlit = sun * mix(vec3(0.42, 0.11, 0.16), vec3(1.5, 0.5, 0.13), square(square(toward)));
    color = mix(color, vec3(0.05, 0.035, 0.09) + glow * underlit, 0.85 * cover);
    return vec4(color, (1.0 - cover) * square(1.0 - low));
}
