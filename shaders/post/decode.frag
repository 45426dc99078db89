// Display bytes as linear light, exactly enough that encode.frag gives the same bytes back.
uniform sampler2D picture;

vec3 scene(vec2 pixel) {
    vec3 encoded = texelFetch(picture, ivec2(pixel), 0).rgb;
    vec3 curved = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return mix(curved, encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}
