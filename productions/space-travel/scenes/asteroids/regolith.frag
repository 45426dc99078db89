// Bakes the ground's tile for shading: its slope in rg, about 0.5, and in b how high the horizon
// stands on average, as a slope.
uniform sampler2D regolith_heights;

float height_at(vec2 pixel) {
    return texelFetch(regolith_heights, ivec2(mod(pixel, resolution)), 0).r * resolution.x;
}

vec3 scene(vec2 pixel) {
    const int BEARINGS = 6;
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    vec2 slope = 0.5 * vec2(height_at(pixel + X) - height_at(pixel - X),
                            height_at(pixel + Y) - height_at(pixel - Y));
    float here = height_at(pixel), horizon = 0.0;
    vec2 way = X;
    for (int i = 0; i < BEARINGS; i++) {
        float highest = 0.0;
        for (float reach = 3.0; reach < 30.0; reach *= 2.8)
            highest = max(highest, (height_at(pixel + reach * way) - here) / reach);
        horizon += highest / float(BEARINGS);
        way = mat2(0.5, 0.866, -0.866, 0.5) * way;
    }
    return vec3(0.5 + 0.4 * slope, 2.0 * horizon);
}
