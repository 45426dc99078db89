// Into and out of a mesh_layer: see include/orrery/layer.h. For fragment shaders.
//
// A plain average of samples leaves a bright edge jagged, as a quarter of a dazzling sample still
// dazzles. So the layer holds light through a reversible tone curve, and is blended that way
// (Karis, "High Quality Temporal Supersampling", 2014).
#pragma once

uniform sampler2D layer_color;
uniform sampler2D layer_depth; // 1 where there is no mesh. camera_z turns it into a distance.

float layer_peak(vec3 light) { return max(light.r, max(light.g, light.b)); }

// What a mesh's shader writes. Half floats keep light up to about 500 this way.
vec4 layer_encode(vec3 light) {
    light = max(light, 0.0);
    return vec4(light / (1.0 + layer_peak(light)), 1.0);
}

vec3 layer_decode(vec3 encoded) { return encoded / max(1.0 - layer_peak(encoded), 1e-3); }

// Still encoded, and premultiplied by the coverage in a. `pixel` is one of the frame's.
vec4 layer_fetch(vec2 pixel) { return texelFetch(layer_color, ivec2(pixel), 0); }

// The light of the meshes in front of `backdrop`.
vec3 layer_over(vec2 pixel, vec3 backdrop) {
    vec4 meshes = layer_fetch(pixel);
    vec3 blended = layer_decode(meshes.rgb + (1.0 - meshes.a) * layer_encode(backdrop).rgb);
    return meshes.a > 0.0 ? blended : backdrop;
}
