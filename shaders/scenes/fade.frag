// A sheet of one colour whose opacity changes across the row: by default, a fade to black.
uniform vec3 color = vec3(0.0); // [color] Of the sheet
uniform float from = 0.0;       // [0, 1] Opacity at the start
uniform float to = 1.0;         // [0, 1] Opacity at the end

vec4 scene(vec2 pixel) { return vec4(color, 1.0) * mix(from, to, smoothstep(0.0, 1.0, progress)); }
