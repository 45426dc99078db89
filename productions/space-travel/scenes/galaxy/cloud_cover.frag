// A cloud's share of the picture that cloud_cover.glsl reads.
uniform sampler2D cloud_shapes;

in vec2 uv;
flat in float cover, range, level;

void main() {
    frag_color = vec4(range, 0.0, 0.0, 1.0) * cover * textureLod(cloud_shapes, uv, level).r;
}
