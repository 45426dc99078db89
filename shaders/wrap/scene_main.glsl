// Follows a shader that defines `scene`, which may return vec3 or vec4.
vec4 with_alpha(vec3 light) { return vec4(light, 1.0); }
vec4 with_alpha(vec4 light) { return light; }

void main() { frag_color = with_alpha(scene(gl_FragCoord.xy + sample_shift.xy)); }
