// Enlarges the marched gas, for the filaments to be drawn over.
uniform sampler2D gas_layer;

vec4 scene(vec2 pixel) { return vec4(textureLod(gas_layer, pixel / resolution, 0.0).rgb, 0.0); }
