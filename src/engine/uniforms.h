// What every shader of a scene may read: its parameters, the time, the music and the camera.
#pragma once

#include "kit/frame_context.h"
#include "kit/module.h"

typedef struct {
    const void *key;
    gfx_texture texture;
} value_texture;

// Text and images are textures, made the first time that each is needed. Zeroed, it is empty.
typedef struct {
    arena memory;
    LIST(value_texture) textures;
} value_textures;

// Each appends to `inputs`, in the frame's scratch memory. Notes are left out of a bake.
void uniforms_of_params(const scene_frame *f, value_textures *textures, input_list *inputs);
void uniforms_of_frame(const scene_frame *f, input_list *inputs);
void uniforms_of_camera(const scene_frame *f, input_list *inputs);
void uniforms_of_sound(const scene_frame *f, input_list *inputs);

void value_textures_free(value_textures *textures, gfx_context *gfx);
