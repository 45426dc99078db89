// Seven taps along a line, the outer ones fainter. Repeated at growing strides, a long streak.
uniform sampler2D bright;
uniform vec2 stride; // In texels.
uniform float decay; // From one tap to the next.

vec3 scene(vec2 pixel) {
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (float i = -3.0; i <= 3.0; i++) {
        vec2 uv = (pixel + i * stride) / resolution;
        float weight = pow(decay, abs(i));
        if (uv == clamp(uv, 0.0, 1.0)) sum += weight * textureLod(bright, uv, 0.0).rgb;
        total += weight;
    }
    return sum / total;
}
