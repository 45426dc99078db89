// A resolved mesh_layer as premultiplied light, to draw with GFX_BLEND_OVER.
#include "kit/layer.glsl"

vec4 scene(vec2 pixel) {
    vec4 meshes = layer_fetch(pixel);
    return vec4(layer_decode(meshes.rgb), meshes.a);
}
