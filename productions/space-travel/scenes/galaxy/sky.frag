// The soft light alone, for the rows above the sheet's far rim.
uniform sampler2D soft_light;

vec4 scene(vec2 pixel) { return vec4(textureLod(soft_light, pixel / resolution, 0.0).rgb, 0.0); }
