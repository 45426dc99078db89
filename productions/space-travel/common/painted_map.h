// For a bake whose shader paints a repeating, mipmapped map in one pass.
#pragma once

#include <orrery/scene.h>

// Provides the map to every later pass, as the sampler that `desc` has for its label.
static inline void painted_map(const scene_frame *f, gfx_program painter, gfx_texture_desc desc) {
    desc.wrap = GFX_WRAP_REPEAT;
    desc.mipmaps = true;
    gfx_texture map = gfx_texture_create(f->gfx, &desc);
    scene_pass(f, &(gfx_pass_desc){.program = painter, .target = map});
    scene_provide(f, gfx_sampler(desc.label, map));
}
