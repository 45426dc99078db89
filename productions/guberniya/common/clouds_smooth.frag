// Four bilinear taps make a 3 x 3 tent, which takes out the weave of the march's jitter.
uniform sampler2D rough;

vec4 scene(vec2 pixel) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++)
        sum += textureLod(rough, (pixel + 1.2 * vec2(i & 1, i >> 1) - 0.6) / resolution, 0.0);
    return 0.25 * sum;
}
