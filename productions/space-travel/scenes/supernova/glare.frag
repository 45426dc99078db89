// What casts rays: the hottest of the front layer, and in a the gaps in it. Embers have little
// green, so green serves for heat with no threshold, which would shimmer.
uniform sampler2D front_layer;

vec4 scene(vec2 pixel) {
    vec4 front = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = 0.5 * (vec2(i & 1, i >> 1) - 0.5);
        front += 0.25 * textureLod(front_layer, (pixel + corner) / resolution, 0.0);
    }
    return vec4(front.ggb * vec3(0.8, 0.42, 0.4), 1.0 - front.a);
}
