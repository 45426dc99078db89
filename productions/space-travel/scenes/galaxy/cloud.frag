// A cloud, premultiplied.
uniform sampler2D cloud_shapes;

in vec2 uv;
in vec3 veil;
flat in mat3 lights;
flat in float cover, level;

void main() {
    vec4 shape = textureLod(cloud_shapes, uv, level);
    float opacity = shape.r * cover;
    vec3 light = lights * (shape.gba * shape.gba);
    // What is brightest burns toward white.
    light += 0.09 * min(dot(light, light), 9.0) * vec3(0.7, 1.0, 0.8);
    frag_color = vec4(light + veil * opacity, opacity);
}
