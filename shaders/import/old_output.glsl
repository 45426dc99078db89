// Takes the place of gl_FragColor, which the core profile lacks.
layout(location = 0) out vec4 orrery_color;
