#include "engine/uniforms.h"

#include "base/srgb.h"
#include "gfx/host.h"
#include <string.h>

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

// A texel for each character and a row for each line, first line first. Red is the character, and
// green and blue the length of its line: see shaders/kit/font.glsl.
static gfx_texture text_texture(const scene_frame *f, const char *text) {
    int width = 1, height = 1, column = 0;
    for (const char *c = text; *c; c++) {
        if (*c == '\n')
            height++, column = 0;
        else if (!continues_character(*c))
            width = max_int(width, ++column);
    }
    uint8_t *texels = ARENA_NEW(f->scratch, uint8_t, 4 * width * height);
    for (int line = 0; line < height; line++, text++) {
        uint8_t *row = texels + 4 * width * line;
        for (column = 0; *text && *text != '\n'; text++)
            if (!continues_character(*text)) row[4 * column++] = (uint8_t)*text;
        row[1] = (uint8_t)(column & 255);
        row[2] = (uint8_t)(column >> 8);
    }
    return gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"text", width, height, .format = GFX_RGBA8, .pixels = texels});
}

// Linear and premultiplied, the only form that filters correctly. No image is one clear texel.
static gfx_texture image_texture(const scene_frame *f, const param_image *image) {
    const param_image none = {1, 1, (const uint8_t[4]){0}};
    if (!image) image = &none;
    float linear[256];
    for (int i = 0; i < 256; i++) linear[i] = srgb_decode(i);
    int count = 4 * image->width * image->height;
    float *texels = ARENA_NEW(f->scratch, float, count);
    for (int i = 0; i < count; i++)
        texels[i] = (float)image->rgba[i | 3] / 255 * (i % 4 < 3 ? linear[image->rgba[i]] : 1);
    return gfx_texture_create(f->gfx, &(gfx_texture_desc){"image", image->width, image->height,
                                                          .mipmaps = true, .pixels = texels});
}

static gfx_texture texture_of(const scene_frame *f, value_textures *known, param_type type,
                              const param_value *value) {
    const void *key = type == PARAM_TEXT ? (const void *)value->text : value->image;
    for (int i = 0; i < known->textures.count; i++)
        if (known->textures.items[i].key == key) return known->textures.items[i].texture;

    const void *owner = gfx_owner_set(f->gfx, known);
    gfx_texture texture = HAS(TEXT) && (!HAS(IMAGES) || type == PARAM_TEXT)
                              ? text_texture(f, value->text)
                              : image_texture(f, value->image);
    gfx_owner_set(f->gfx, owner);
    if (texture.id) *LIST_PUSH(&known->memory, known->textures) = (value_texture){key, texture};
    return texture;
}

void value_textures_free(value_textures *textures, gfx_context *gfx) {
    gfx_owner_free(gfx, textures);
    arena_free(&textures->memory);
    *textures = (value_textures){0};
}

static void append(const scene_frame *f, input_list *inputs, gfx_inputs more) {
    for (int i = 0; i < more.count; i++) *LIST_PUSH(f->scratch, *inputs) = more.items[i];
}

static void append_notes(const scene_frame *f, input_list *inputs, const char *name) {
    note_times notes = scene_notes(f, name);
    append(f, inputs,
           GFX_INPUTS(gfx_float(arena_format(f->scratch, "%s.since", name), notes.since),
                      gfx_float(arena_format(f->scratch, "%s.until", name), notes.until),
                      gfx_int(arena_format(f->scratch, "%s.count", name), notes.count)));
}

void uniforms_of_params(const scene_frame *f, value_textures *textures, input_list *inputs) {
    const frame_context *context = f->context;
    for (int i = 0; i < context->param_count; i++) {
        const param_desc *param = &context->params[i];
        const param_value *value = &context->values[i];
        if (param->type == PARAM_NOTES) {
            if (USES(NOTES_IN_SHADERS) && context->sync) append_notes(f, inputs, param->name);
            continue;
        }
        gfx_input input = {.name = param->name};
        memcpy(input.value, value->numbers, sizeof value->numbers);
        if ((HAS(TEXT) && param->type == PARAM_TEXT) || (HAS(IMAGES) && param->type == PARAM_IMAGE))
            input.texture = texture_of(f, textures, param->type, value);
        *LIST_PUSH(f->scratch, *inputs) = input;
    }
}

void uniforms_of_frame(const scene_frame *f, input_list *inputs) {
    append(f, inputs,
           GFX_INPUTS(gfx_vec2("frame_size", VEC2((float)f->width, (float)f->height)),
                      gfx_float("time", f->time), gfx_float("duration", f->duration),
                      gfx_float("progress", f->progress), gfx_float("beat", f->beat),
                      gfx_float("beats", f->beats), gfx_float("beat_phase", f->beat_phase),
                      gfx_int("quality", (int)f->quality)));
}

void uniforms_of_camera(const scene_frame *f, input_list *inputs) {
    const camera_view *view = &f->camera;
    mat3s basis = {.col = {view->right, view->up, view->forward}};
    append(f, inputs,
           GFX_INPUTS(gfx_vec3("camera_eye", view->eye), gfx_mat3("camera_basis", basis),
                      gfx_float("camera_focal", view->focal),
                      gfx_vec2("camera_clip", VEC2(view->near_clip, view->far_clip))));
    if (USES(CAMERA_MATRIX))
        *LIST_PUSH(f->scratch, *inputs) = gfx_mat4("camera_matrix", view->matrix);
}

void uniforms_of_sound(const scene_frame *f, input_list *inputs) {
    static const sound_view views[] = {SOUND_DECIBELS, SOUND_WAVEFORM};
    float heard[SOUND_VIEW_SIZE], texels[SOUND_VIEW_SIZE][COUNT_OF(views)];
    for (int channel = 0; channel < COUNT_OF(views); channel++) {
        scene_hear(f, views[channel], heard);
        for (int i = 0; i < SOUND_VIEW_SIZE; i++) texels[i][channel] = heard[i];
    }
    gfx_texture_desc desc = {"sound", SOUND_VIEW_SIZE, 1, .format = GFX_RG16F, .pixels = texels};
    append(f, inputs, GFX_INPUTS(gfx_sampler("sound_levels", gfx_texture_create(f->gfx, &desc))));
}
