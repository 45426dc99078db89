// Finished light as display bytes, by IEC 61966-2-1 and nothing more. Above white it clips.
uniform sampler2D picture;

vec3 scene(vec2 pixel) {
    vec3 light = clamp(texelFetch(picture, ivec2(pixel), 0).rgb, 1e-9, 1.0);
    vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}
