// The discrete Fourier transform by brute force. Texels are complex numbers, row after row.
uniform sampler2D terms;

vec4 scene(vec2 pixel) {
    ivec2 shape = textureSize(terms, 0);
    int size = shape.x * shape.y, k = int(pixel.x) + shape.x * int(pixel.y);
    vec2 sum = vec2(0.0);
    for (int n = 0; n < size; n++) {
        // Whole turns come off as integers, since a float of that size would have no fraction left.
        float angle = TAU * float(k * n % size) / float(size) - PI;
        vec2 term = texelFetch(terms, ivec2(n % shape.x, n / shape.x), 0).xy;
        sum -= term * cos(angle) + vec2(term.y, -term.x) * sin(angle);
    }
    return vec4(sum, 0.0, 0.0);
}
