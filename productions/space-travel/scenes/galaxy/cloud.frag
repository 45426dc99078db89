// A cloud's share of the pictures that cloud_cover.glsl reads.
uniform sampler2D cloud_shapes;

in vec2 uv;
flat in mat3 lights;
flat in float cover, range;

layout(location = 1) out vec4 frag_range;

void main() {
    // A reduced picture reads a finer level, as stretching it to the frame will soften it again.
    float bias = max(log2(resolution.y / frame_size.y), -1.0);
    vec4 shape = texture(cloud_shapes, uv, bias);
    float opacity = shape.r * cover;
    vec3 light = lights * (shape.gba * shape.gba);
    // What is brightest burns toward white.
    frag_color = vec4(light + 0.09 * min(dot(light, light), 9.0) * vec3(0.7, 1.0, 0.8), opacity);
    frag_range = vec4(opacity * range, 0.0, 0.0, opacity);
}
