// A palm in silhouette.
uniform sampler2D palm_map;
in vec2 uv;

void main() { frag_color = vec4(0.004, 0.0, 0.016, 1.0) * texture(palm_map, uv).r; }
