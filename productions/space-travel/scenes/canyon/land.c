// Lays out the landforms, bakes their maps and the sun's shadow, and picks the strips to draw.
#include "land.h"

#include <stdlib.h>

// As land.glsl has them.
enum { COLUMNS = 1024, ROWS = 256, STRIP_COLUMNS = 64 };
enum { MESA, BUTTE = 3, SPIRE = 5, ARCH = 7, FORMS };

// Of each form's main cliff.
static const float RADII[FORMS] = {125, 110, 95, 46, 34, 13, 9, 52};
static const float HEIGHT = 134, SKIRT = 62;

static const float MEANDER = 170, WAVELENGTH = 1500;
static const float ARCH_Z = 1075, MOUTH_Z = 1330;

typedef struct {
    int form;
    vec3s foot;
    float turn, scale;
} landform;

struct land_strip {
    landform of;
    int first_column, stride; // A small form needs fewer columns, and takes every `stride`th.
    vec3s edges[2], outward;  // Half way up the cliff, at its two sides.
    float radius;             // Of a sphere between those, that holds the strip.
};

typedef LIST(landform) landform_list;

vec3s land_valley(float z) { return VEC3(-MEANDER * sinf(TAU * z / WAVELENGTH), 0, z); }

// ---- Layout ----

// The direction across the valley, toward the sun's side.
static vec3s valley_side(float z) {
    vec3s along = glms_vec3_normalize(glms_vec3_sub(land_valley(z + 1), land_valley(z - 1)));
    return VEC3(along.z, 0, -along.x);
}

// Stands a form beside the valley, with its cliff `gap` from the middle: negative is away from the
// sun. A form sunk into the floor loses its talus and rises sheer.
static void stand(arena *memory, landform_list *all, int form, float z, float gap, float sunk,
                  float scale) {
    vec3s foot =
        vec3_along(land_valley(z), valley_side(z), gap + copysignf(RADII[form], gap) * scale);
    foot.y = -sunk;
    float turn = TAU * hash_unit((uint32_t)(z + 1000), gap > 0);
    *LIST_PUSH(memory, *all) = (landform){form, foot, turn, scale};
}

static landform_list lay_out(arena *memory) {
    landform_list all = {0};
    // The wall that faces the sun is unbroken.
    for (int i = 0; i < 11; i++) {
        float z = -130 + 138 * (float)i;
        stand(memory, &all, MESA + i % 3, z, -84 - 22 * hash_unit((uint32_t)i, 1), 0, 1);
    }
    // The other is low or breached, to let the light in. Form, z, gap, depth sunk and scale.
    static const float SUNWARD[][5] = {
        {MESA + 1, -90, 70, 50, 1},       {MESA, 110, 75, 46, 1},
        {MESA + 2, 330, 78, 0, 1},        {BUTTE + 1, 510, 72, 0, 0.9f},
        {SPIRE, 640, 52, 14, 0.8f},       {SPIRE + 1, 760, 48, 20, 0.9f},
        {BUTTE, 830, 170, 0, 1.1f},       {SPIRE, 880, 62, 0, 1},
        {SPIRE + 1, 950, 150, 0, 1.2f},   {BUTTE + 1, 985, 60, 10, 1},
        {MESA + 2, 1120, 76, 20, 1},      {SPIRE, 1300, 70, 0, 1},
        {BUTTE, 1520, 190, 0, 1.1f},      {SPIRE + 1, 1560, -90, 0, 1},
        {BUTTE + 1, 1760, -210, 0, 1.2f}, {SPIRE, 1850, 110, 0, 1.1f},
        {SPIRE + 1, 270, -30, 36, 0.8f}};
    for (int i = 0; i < COUNT_OF(SUNWARD); i++) {
        const float *row = SUNWARD[i];
        stand(memory, &all, (int)row[0], row[1], row[2], row[3], row[4]);
    }
    vec3s side = valley_side(ARCH_Z);
    *LIST_PUSH(memory, all) = (landform){ARCH, land_valley(ARCH_Z), atan2f(side.z, side.x), 1};

    // Far monuments, thinning toward the horizon.
    uint32_t seed = 11;
    for (int i = 0; i < 64; i++) {
        float bearing = random_between(&seed, -1.7f, 1.5f), out = random_between(&seed, 0, 1);
        vec3s foot = vec3_along(VEC3(0, 0, MOUTH_Z - 300), vec3_from_angles(bearing, 0),
                                1100 + 4200 * out * out);
        float turn = random_between(&seed, 0, TAU), scale = random_between(&seed, 0.8f, 1.3f);
        *LIST_PUSH(memory, all) = (landform){i % ARCH, foot, turn, scale + 0.7f * out};
    }
    return all;
}

// A point of a form's nominal cliff, `share` of the way round.
static vec3s cliff_point(const landform *form, float share) {
    float angle = TAU * share + form->turn, radius = form->form == ARCH ? 0 : RADII[form->form];
    vec3s local = VEC3(radius * cosf(angle), 0.45f * HEIGHT, radius * sinf(angle));
    return vec3_along(form->foot, local, form->scale);
}

static void cut_strips(canyon_land *land, arena *memory, const landform *form) {
    int stride = form->form < BUTTE ? 1 : form->form < SPIRE ? 2 : 4;
    float span = (float)(STRIP_COLUMNS * stride) / COLUMNS;
    for (int column = 0; column < COLUMNS; column += STRIP_COLUMNS * stride) {
        float share = (float)column / COLUMNS, angle = TAU * (share + 0.5f * span) + form->turn;
        *LIST_PUSH(memory, land->strips) = (land_strip){
            .of = *form,
            .first_column = column,
            .stride = stride,
            .edges = {cliff_point(form, share), cliff_point(form, share + span)},
            .outward = form->form < SPIRE ? VEC3(cosf(angle), 0, sinf(angle)) : VEC3(0, 0, 0),
            .radius = form->scale * hypotf(0.55f * HEIGHT, fmaxf(1.5f * SKIRT, RADII[form->form]))};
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
        bool behind = glms_vec3_dot(to_eye, strip->outward) < -0.7f * distance;
        if ((behind && top_hidden) || !camera_sees(view, middle, strip->radius)) continue;

        chosen_strip *pick = &chosen[count++];
        *pick = (chosen_strip){.strip = strip, .distance = distance};
        for (int side = 0; side < 2; side++) {
            float away = glms_vec3_distance(view->eye, strip->edges[side]) + 40;
            pick->levels[side] = clamp(log2f(away / (reach * strip->of.scale)), 0, LAND_LEVELS - 1);
        }
        pick->grid = (int)fminf(pick->levels[0], pick->levels[1]);
    }
    gfx_clear(f->gfx, surface);
    gfx_clear(f->gfx, depth);
    if (count == 0) return;
    draw_strips(land, f, chosen, count, view->matrix,
                (gfx_pass_desc){.program = land->surface, .target = surface, .depth = depth});
}

// ---- Baking ----

void land_load(canyon_land *land, scene_loader *load) {
    land->shape = scene_program(load, "scenes/canyon/land_shape.frag");
    land->normals = scene_program(load, "scenes/canyon/land_normals.frag");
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

// Nothing that casts it moves, so one map serves the whole flight. A low sun sees the valley
// nearly edge on, and the map is wide and short.
static void bake_shadow(const canyon_land *land, const scene_frame *f, vec3s sun) {
    const float REACH = 1150;
    float half_height = REACH * sun.y + 0.75f * HEIGHT;
    vec3s centre = VEC3(0, 0.5f * HEIGHT, 950);
    mat4s matrix =
        glms_mat4_mul(glms_ortho(-REACH, REACH, -half_height, half_height, -2 * REACH, 2 * REACH),
                      glms_lookat(centre, glms_vec3_sub(centre, sun), VEC3(0, 1, 0)));
    gfx_texture map = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){
                    .label = "land_shadow", .width = 4096, .height = 1536, .format = GFX_SHADOW});

    chosen_strip *all = ARENA_NEW(f->scratch, chosen_strip, land->strips.count);
    for (int i = 0; i < land->strips.count; i++) {
        const land_strip *strip = &land->strips.items[i];
        float level = glms_vec3_distance(strip->of.foot, centre) < REACH ? 2 : 4;
        all[i] = (chosen_strip){strip, {level, level}, .grid = (int)level};
    }
    gfx_clear(f->gfx, map);
    draw_strips(land, f, all, land->strips.count, matrix,
                (gfx_pass_desc){.program = land->shadow, .depth = map});
    scene_provide(f, gfx_sampler("land_shadow", map));
    scene_provide(f, gfx_mat4("land_shadow_matrix", matrix));
}

void land_bake(canyon_land *land, const scene_frame *f, vec3s sun) {
    scene_provide(f, gfx_vec3("valley", VEC3(MEANDER, WAVELENGTH, MOUTH_Z)));
    gfx_inputs radii = GFX_INPUTS(gfx_array("radii", RADII, FORMS));
    gfx_texture_desc atlas = {"land_points", COLUMNS, ROWS * FORMS, .format = GFX_RGBA32F};
    land_bake_map(f, land->shape, &atlas, radii);
    atlas = (gfx_texture_desc){.label = "land_normals",
                               .width = COLUMNS,
                               .height = ROWS * FORMS,
                               .format = GFX_RGBA8,
                               .wrap = GFX_WRAP_REPEAT,
                               .mipmaps = true};
    land_bake_map(f, land->normals, &atlas, radii);
    atlas.label = "land_colors";
    land_bake_map(f, land->paint, &atlas, radii);

    gfx_texture_desc tile = {"grain_relief", 1024, 1024, .format = GFX_RGBA32F};
    gfx_texture relief = scene_scratch(f, &tile);
    scene_pass(f, &(gfx_pass_desc){.program = land->relief, .target = relief});
    for (int ground = 0; ground < 2; ground++) {
        tile = (gfx_texture_desc){ground ? "ground_grain" : "cliff_grain",
                                  1024,
                                  1024,
                                  .format = GFX_RGBA8,
                                  .wrap = GFX_WRAP_REPEAT,
                                  .mipmaps = true};
        land_bake_map(f, land->grain, &tile,
                      GFX_INPUTS(gfx_sampler("relief", relief), gfx_int("ground", ground)));
    }

    for (int level = 0; level < LAND_LEVELS; level++) land->grids[level] = make_grid(f, level);
    land->instances = gfx_buffer_create(f->gfx);
    land->strips.count = land->strips.capacity = 0;
    landform_list forms = lay_out(f->scratch);
    for (int i = 0; i < forms.count; i++) cut_strips(land, f->keep, &forms.items[i]);
    bake_shadow(land, f, sun);
}
