// The interface's triangles, in sRGB and premultiplied.
uniform sampler2D image;
uniform bool is_font; // Then its red is coverage. Plain shapes point at a covered texel.

in vec2 uv;
in vec4 tint;

void main() {
    vec4 texel = textureLod(image, uv, 0.0);
    frag_color = is_font ? vec4(tint.rgb, 1.0) * tint.a * texel.r : vec4(texel.rgb, 1.0);
}
