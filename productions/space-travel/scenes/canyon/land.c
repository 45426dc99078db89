// Bakes the landforms' maps and the sun's shadow, and picks the strips to draw.
#include "land.h"

#include "layout.h"

#include <stdlib.h>

// As land.glsl has them.
enum { COLUMNS = 1024, ROWS = 256, STRIP_COLUMNS = 64, FINEST_LEVEL = 1 };

static const float HEIGHT = 134, SKIRT = 62; // Of a form, and the width of its talus.
static const vec3s SHADOW_CENTRE = {{0, 60, 1000}};
static const float SMALLEST = 0.2f; // With `reach`, leaves out boulders of a pixel or two.
static const float SHADOW_REACH = 1150;

struct land_strip {
    landform of;
    int first_column, stride; // A small form needs fewer columns, and takes every `stride`th.
    vec3s edges[2], outward;  // Half way up the cliff, at its two sides.
    float radius;             // Of a sphere between those, that holds the strip.
};

// A point of a form's nominal cliff, `share` of the way round.
static vec3s cliff_point(const landform *form, float share) {
    if (form->form == BOULDER) return form->foot;
    float angle = TAU * share + form->turn,
          radius = form->form == ARCH ? 0 : FORM_RADII[form->form];
    vec3s local = VEC3(radius * cosf(angle), 0.45f * HEIGHT, radius * sinf(angle));
    return vec3_along(form->foot, local, form->scale);
}

static bool is_remote(const landform *form) {
    return glms_vec3_distance(form->foot, SHADOW_CENTRE) > SHADOW_REACH;
}

static void cut_strips(canyon_land *land, arena *memory, const landform *form) {
    int kind = form->form, stride = kind < BUTTE ? 1 : kind < SPIRE ? 2 : 4;
    if (kind < SPIRE && form->foot.z > MOUTH_Z && is_remote(form)) stride *= 2;
    float span = (float)(STRIP_COLUMNS * stride) / COLUMNS, size = FORM_RADII[kind];
    float radius = kind == BOULDER ? 2 * size : hypotf(0.55f * HEIGHT, fmaxf(1.5f * SKIRT, size));
    for (int column = 0; column < COLUMNS; column += STRIP_COLUMNS * stride) {
        float share = (float)column / COLUMNS, angle = TAU * (share + 0.5f * span) + form->turn;
        *LIST_PUSH(memory, land->strips) = (land_strip){
            .of = *form,
            .first_column = column,
            .stride = stride,
            .edges = {cliff_point(form, share), cliff_point(form, share + span)},
            .outward = kind < SPIRE ? VEC3(cosf(angle), 0, sinf(angle)) : VEC3(0, 0, 0),
            .radius = form->scale * radius};
    }
}

// ---- Drawing ----

typedef struct {
    const land_strip *strip;
    float levels[2], distance; // The level of detail at each edge is shared with the neighbour.
    int grid;
} chosen_strip;

static int nearest_first(const void *left, const void *right) {
    const chosen_strip *a = left, *b = right;
    if (a->grid != b->grid) return a->grid - b->grid;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return a->strip < b->strip ? -1 : 1;
}

// One instanced draw for each grid, from the finest, which is also the nearest.
static void draw_strips(const canyon_land *land, const scene_frame *f, chosen_strip *chosen,
                        int count, mat4s matrix, gfx_pass_desc pass) {
    qsort(chosen, (size_t)count, sizeof *chosen, nearest_first);
    vec4s *items = ARENA_NEW(f->scratch, vec4s, 3 * count), *item = items;
    for (int i = 0; i < count; i++) {
        const land_strip *strip = chosen[i].strip;
        *item++ = glms_vec4(strip->of.foot, strip->of.scale);
        *item++ = VEC4(cosf(strip->of.turn), sinf(strip->of.turn), chosen[i].levels[0],
                       chosen[i].levels[1]);
        *item++ = VEC4((float)strip->first_column, (float)strip->stride, (float)strip->of.form,
                       fract(strip->of.turn / TAU));
    }
    gfx_buffer_write(f->gfx, land->instances, items, 3 * count);
    pass.buffer = land->instances;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && chosen[end].grid == chosen[first].grid) end++;
        pass.mesh = land->grids[chosen[first].grid];
        pass.instances = end - first;
        pass.inputs = GFX_INPUTS(gfx_int("first_strip", first), gfx_mat4("land_matrix", matrix));
        scene_pass(f, &pass);
    }
}

void land_draw(const canyon_land *land, const scene_frame *f, const camera_view *view, float reach,
               gfx_texture surface, gfx_texture depth) {
    chosen_strip *chosen = ARENA_NEW(f->scratch, chosen_strip, land->strips.count);
    int count = 0;
    for (int i = 0; i < land->strips.count; i++) {
        const land_strip *strip = &land->strips.items[i];
        vec3s middle = glms_vec3_center(strip->edges[0], strip->edges[1]);
        vec3s to_eye = glms_vec3_sub(view->eye, middle);
        float distance = glms_vec3_norm(to_eye);
        bool top_hidden = view->eye.y < strip->of.foot.y + 0.9f * HEIGHT * strip->of.scale;
        bool behind = glms_vec3_dot(to_eye, strip->outward) < -0.55f * distance;
        bool speck = strip->radius * reach < SMALLEST * distance;
        if ((behind && top_hidden) || speck || !camera_sees(view, middle, strip->radius)) continue;

        chosen_strip *pick = &chosen[count++];
        *pick = (chosen_strip){.strip = strip, .distance = distance};
        float size = strip->of.scale * (strip->of.form == BOULDER ? 0.17f : 1);
        for (int side = 0; side < 2; side++) {
            float away = glms_vec3_distance(view->eye, strip->edges[side]) + 40;
            pick->levels[side] = clamp(log2f(away / (reach * size)), FINEST_LEVEL, LAND_LEVELS - 1);
        }
        pick->grid = (int)fminf(pick->levels[0], pick->levels[1]);
    }
    gfx_clear(f->gfx, depth);
    if (count == 0) return;
    draw_strips(land, f, chosen, count, view->matrix,
                (gfx_pass_desc){.program = land->surface, .target = surface, .depth = depth});
}

// ---- Baking ----

void land_load(canyon_land *land, scene_loader *load) {
    land->shape = scene_program(load, "scenes/canyon/land_shape.frag");
    land->vertices = scene_program(load, "scenes/canyon/land_vertices.frag");
    land->paint = scene_program(load, "scenes/canyon/land_paint.frag");
    land->relief = scene_program(load, "scenes/canyon/grain_relief.frag");
    land->grain = scene_program(load, "scenes/canyon/grain.frag");
    land->surface =
        scene_geometry_program(load, "scenes/canyon/land.vert", "scenes/canyon/land.frag");
    land->shadow = scene_geometry_program(load, "scenes/canyon/land.vert", NULL);
}

// A strip's vertices hold only their column and row.
static gfx_mesh make_grid(const scene_frame *f, int level) {
    int across = (STRIP_COLUMNS >> level) + 1, up = (ROWS >> level) + 1, count = 0;
    gfx_vertex *vertices = ARENA_NEW(f->scratch, gfx_vertex, across * up);
    uint32_t *indices = ARENA_NEW(f->scratch, uint32_t, 6 * across * up);
    for (int i = 0; i < across * up; i++) {
        int column = i % across, row = i / across;
        vertices[i].position = VEC3((float)(column << level), (float)(row << level), 0);
        if (column == 0 || row == 0) continue;
        const int corners[] = {-across - 1, -1, 0, -across - 1, 0, -across};
        for (int k = 0; k < 6; k++) indices[count++] = (uint32_t)(i + corners[k]);
    }
    return gfx_mesh_create(f->gfx, &(gfx_mesh_desc){vertices, across * up, indices, count});
}

void land_bake_map(const scene_frame *f, gfx_program program, const gfx_texture_desc *desc,
                   gfx_inputs inputs) {
    gfx_texture map = gfx_texture_create(f->gfx, desc);
    scene_pass(f, &(gfx_pass_desc){.program = program, .target = map, .inputs = inputs});
    scene_provide(f, gfx_sampler(desc->label, map));
}

static void cast_shadow(const canyon_land *land, const scene_frame *f, mat4s matrix, int level,
                        const gfx_texture_desc *desc) {
    chosen_strip *all = ARENA_NEW(f->scratch, chosen_strip, land->strips.count);
    for (int i = 0; i < land->strips.count; i++) {
        const land_strip *strip = &land->strips.items[i];
        int grid = is_remote(&strip->of) || strip->of.form == BOULDER ? LAND_LEVELS - 1 : level;
        all[i] = (chosen_strip){strip, {(float)grid, (float)grid}, .grid = grid};
    }
    gfx_texture map = gfx_texture_create(f->gfx, desc);
    gfx_clear(f->gfx, map);
    draw_strips(land, f, all, land->strips.count, matrix,
                (gfx_pass_desc){.program = land->shadow, .depth = map});
    scene_provide(f, gfx_sampler(desc->label, map));
}

// Nothing that casts them moves, so they serve the whole flight: a fine one for surfaces, and a
// coarse one for the air. A low sun sees the valley nearly edge on, so they are wide and short.
static void bake_shadows(const canyon_land *land, const scene_frame *f, vec3s sun) {
    float wide = SHADOW_REACH, high = SHADOW_REACH * sun.y + 0.6f * HEIGHT;
    mat4s matrix =
        glms_mat4_mul(glms_ortho(-wide, wide, -high, high, -2 * wide, 2 * wide),
                      glms_lookat(SHADOW_CENTRE, glms_vec3_sub(SHADOW_CENTRE, sun), VEC3(0, 1, 0)));
    scene_provide(f, gfx_mat4("land_shadow_matrix", matrix));
    cast_shadow(land, f, matrix, 2,
                &(gfx_texture_desc){"land_shadow", 2560, 768, .format = GFX_SHADOW});
    cast_shadow(land, f, matrix, 3,
                &(gfx_texture_desc){"air_shadow", 1024, 320, .format = GFX_DEPTH});
}

// The forms are carved at full size to be painted, and kept at half size as vertices.
static void bake_forms(const canyon_land *land, const scene_frame *f) {
    gfx_input radii = gfx_array("radii", FORM_RADII, FORMS);
    gfx_texture carved = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"carved land", COLUMNS, ROWS * FORMS, .format = GFX_RGBA32F});
    scene_pass(
        f, &(gfx_pass_desc){.program = land->shape, .target = carved, .inputs = GFX_INPUTS(radii)});

    gfx_inputs inputs = GFX_INPUTS(radii, gfx_sampler("carved", carved));
    land_bake_map(
        f, land->vertices,
        &(gfx_texture_desc){"land_vertices", COLUMNS / 2, ROWS * FORMS / 2, .format = GFX_RGBA16F},
        inputs);
    land_bake_map(f, land->paint,
                  &(gfx_texture_desc){"land_paint", COLUMNS, ROWS * FORMS, .format = GFX_RGBA8,
                                      .wrap = GFX_WRAP_REPEAT, .mipmaps = true},
                  inputs);
    gfx_texture_destroy(f->gfx, carved);
}

static void bake_grain(const canyon_land *land, const scene_frame *f) {
    const int SIZE = 1024;
    gfx_texture relief = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"relief", SIZE, SIZE, .format = GFX_RGBA16F});
    scene_pass(f, &(gfx_pass_desc){.program = land->relief, .target = relief});
    land_bake_map(f, land->grain,
                  &(gfx_texture_desc){"land_grain", SIZE, SIZE, .format = GFX_RGBA8,
                                      .wrap = GFX_WRAP_REPEAT, .mipmaps = true},
                  GFX_INPUTS(gfx_sampler("relief", relief)));
    gfx_texture_destroy(f->gfx, relief);
}

void land_bake(canyon_land *land, const scene_frame *f, vec3s sun) {
    bake_forms(land, f);
    bake_grain(land, f);
    for (int level = FINEST_LEVEL; level < LAND_LEVELS; level++)
        land->grids[level] = make_grid(f, level);
    land->instances = gfx_buffer_create(f->gfx);
    land->strips.count = land->strips.capacity = 0;
    landform_list forms = layout_make(f->scratch);
    for (int i = 0; i < forms.count; i++) cut_strips(land, f->keep, &forms.items[i]);
    bake_shadows(land, f, sun);
}
