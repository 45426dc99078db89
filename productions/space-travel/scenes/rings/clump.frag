// The specks of a clump of dust, to be added.

uniform sampler2D clump_atlas;

in vec2 uv;
flat in vec4 light_and_level;
flat in vec4 twinkle;

void main() {
    float specks = dot(textureLod(clump_atlas, uv, light_and_level.w), twinkle);
    frag_color = vec4(light_and_level.rgb * specks, 0.0);
}
