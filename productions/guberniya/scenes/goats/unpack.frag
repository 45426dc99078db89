// Spreads the bits into pixels, through a 3 x 3 tent that rounds their steps into a contour.
uniform sampler2D packed_frames;

vec3 scene(vec2 pixel) {
    ivec2 last = textureSize(packed_frames, 0) - 1;
    int left = max(int(pixel.x) - 1, 0), sum = 0;
    for (int row = -1; row <= 1; row++) {
        ivec2 at = ivec2(left >> 3, clamp(int(pixel.y) + row, 0, last.y));
        vec2 bytes = vec2(texelFetch(packed_frames, at, 0).r,
                          texelFetch(packed_frames, min(at + ivec2(1, 0), last), 0).r);
        int bits = int(dot(round(255.0 * bytes), vec2(1.0, 256.0))) >> (left & 7);
        sum += ((bits & 1) + (bits & 2) + (bits >> 2 & 1)) * (2 - abs(row));
    }
    return vec3(float(sum) / 16.0);
}
