// A multisampled target for meshes. shaders/kit/layer.glsl writes and reads it.
#include <orrery/layer.h>

enum { MOST_MULTISAMPLED_PIXELS = 8192 * 4608 }; // Beyond this drivers refuse, and no step shows.

static gfx_texture cleared(const scene_frame *f, gfx_format format) {
    bool smooth = f->quality > QUALITY_LOW && f->width * f->height <= MOST_MULTISAMPLED_PIXELS;
    gfx_texture texture =
        scene_scratch(f, &(gfx_texture_desc){"mesh layer", f->width, f->height,
                                             .samples = smooth ? 4 : 0, .format = format});
    gfx_clear(f->gfx, texture);
    return texture;
}

mesh_layer layer_begin(const scene_frame *f) {
    gfx_texture color = cleared(f, GFX_RGBA16F);
    return (mesh_layer){color, cleared(f, GFX_DEPTH)};
}

static gfx_texture resolved(const scene_frame *f, gfx_texture texture) {
    gfx_texture_desc info = gfx_texture_info(f->gfx, texture);
    if (info.samples <= 1) return texture;
    gfx_texture plain = scene_target(f, info.format, 1);
    gfx_resolve(f->gfx, texture, plain);
    return plain;
}

mesh_layer layer_flatten(const scene_frame *f, mesh_layer layer) {
    gfx_texture depth = resolved(f, layer.depth);
    return (mesh_layer){resolved(f, layer.color), depth};
}

gfx_texture layer_resolve(const scene_frame *f, mesh_layer layer) {
    layer = layer_flatten(f, layer);
    scene_provide(f, gfx_sampler("layer_color", layer.color));
    scene_provide(f, gfx_sampler("layer_depth", layer.depth));
    return layer.depth;
}
