// Stands before every fragment shader.
layout(location = 0) out vec4 frag_color;
