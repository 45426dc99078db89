// The remnant's sheets and clouds, and its picture from afar.
#include "common/remnant.h"

#include "common/remnant_clouds.h"

enum { SHEETS = 2, CLOUD_KINDS = 8, CLOUD_SIZE = 448, PICTURE_SIZE = 768 };

struct remnant {
    gfx_program lace, cloud_shapes, sheet[SHEETS], cloud, core;
    gfx_buffer clouds;
    int cloud_count;
    gfx_mesh sheets[SHEETS];
};

static void remnant_load(void *state, scene_loader *load) {
    remnant *r = state;
    r->lace = scene_program(load, "common/remnant_lace.frag");
    r->cloud_shapes = scene_program(load, "common/remnant_cloud_shapes.frag");
    r->cloud =
        scene_geometry_program(load, "common/remnant_cloud.vert", "common/remnant_cloud.frag");
    r->core = scene_program(load, "common/remnant_core.frag");
    r->sheet[0] =
        scene_geometry_program(load, "common/remnant_sheet.vert", "common/remnant_front.frag");
    r->sheet[1] =
        scene_geometry_program(load, "common/remnant_sheet.vert", "common/remnant_net.frag");
}

// A point of a sheet, from its longitude and latitude as shares of their ranges.
static vec3s sheet_point(int sheet, float u, float v) {
    vec3s dir = vec3_from_angles(TAU * u, PI * (v - 0.5f));
    vec3s seed = glms_vec3_adds(dir, 3.0f * (float)sheet);
    float billows = noise_fbm(glms_vec3_scale(seed, 2.6f), 2) - 0.5f;
    float radius = sheet == 0 ? 1.04f + 0.13f * billows : 0.88f + 0.17f * billows;
    vec3s point = glms_vec3_scale(dir, radius);
    point.y *= 0.88f;
    return point;
}

static gfx_mesh sheet_mesh(const scene_frame *f, int sheet, int rows) {
    const int columns = 2 * rows, vertex_count = (rows + 1) * (columns + 1);
    const float nudge = 0.004f; // Keeps the rows off the poles.
    // Normals span a whole cell, so that a sheet turns edge on where its mesh does.
    const float du = 0.5f / (float)columns, dv = 0.5f / (float)rows;
    gfx_vertex *vertices = arena_alloc(f->scratch, (size_t)vertex_count * sizeof *vertices);
    uint32_t *indices = arena_alloc(f->scratch, sizeof *indices * 6 * (size_t)vertex_count);
    int count = 0;
    for (int i = 0; i < vertex_count; i++) {
        int row = i / (columns + 1), column = i % (columns + 1);
        float u = (float)column / (float)columns,
              v = mix(nudge, 1 - nudge, (float)row / (float)rows);
        vec3s here = sheet_point(sheet, u, v);
        vec3s east = glms_vec3_sub(sheet_point(sheet, u + du, v), sheet_point(sheet, u - du, v));
        vec3s north = glms_vec3_sub(sheet_point(sheet, u, v + dv), sheet_point(sheet, u, v - dv));
        vec3s normal = glms_vec3_cross(glms_vec3_normalize(east), glms_vec3_normalize(north));
        vertices[i] = (gfx_vertex){here, glms_vec3_normalize(normal), {u, v, (float)sheet}};
        if (row == rows || column == columns) continue;
        const int corners[] = {0, 1, columns + 2, 0, columns + 2, columns + 1};
        for (int k = 0; k < 6; k++) indices[count++] = (uint32_t)(i + corners[k]);
    }
    return gfx_mesh_create(f->gfx, &(gfx_mesh_desc){vertices, vertex_count, indices, count});
}

void remnant_draw(const remnant *r, const scene_frame *f, const remnant_look *look) {
    gfx_inputs inputs = GFX_INPUTS(
        gfx_mat4("remnant_matrix", look->view.matrix), gfx_vec3("remnant_eye", look->view.eye),
        gfx_float("remnant_radius", look->radius), gfx_float("remnant_heat", look->heat),
        gfx_float("remnant_brightness", look->brightness), gfx_float("remnant_pulse", look->pulse),
        gfx_float("remnant_ring", look->ring), gfx_vec3("remnant_beam", look->beam),
        gfx_float("cloud_bias", -look->sharpen));
    // From within, the front has faded out.
    bool within = glms_vec3_norm(look->view.eye) < look->radius;
    for (int sheet = within ? 1 : 0; sheet < SHEETS; sheet++) {
        scene_pass(f, &(gfx_pass_desc){.program = r->sheet[sheet],
                                       .inputs = inputs,
                                       .target = look->target,
                                       .mesh = r->sheets[sheet],
                                       .two_sided = true,
                                       .blend = GFX_BLEND_ADD});
    }
    scene_pass(f, &(gfx_pass_desc){.program = r->cloud,
                                   .buffer = r->clouds,
                                   .inputs = inputs,
                                   .target = look->target,
                                   .quads = r->cloud_count,
                                   .blend = GFX_BLEND_OVER});
}

static void remnant_bake(void *state, const scene_frame *f) {
    remnant *r = state;
    gfx_texture lace = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"remnant lace", 2048, 1024, .format = GFX_RGBA8,
                                    .wrap = GFX_WRAP_REPEAT_X, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = r->lace, .target = lace});
    scene_provide(f, gfx_sampler("remnant_lace", lace));
    gfx_texture shapes = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"remnant clouds", CLOUD_SIZE * CLOUD_KINDS, CLOUD_SIZE,
                                    .format = GFX_RGBA8, .mipmaps = true});
    scene_provide(f, gfx_float("cloud_kinds", CLOUD_KINDS));
    scene_pass(f, &(gfx_pass_desc){.program = r->cloud_shapes, .target = shapes});
    scene_provide(f, gfx_sampler("cloud_shapes", shapes));
    r->clouds = gfx_buffer_create(f->gfx);
    r->cloud_count = remnant_clouds_write(f, r->clouds);
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        r->sheets[sheet] = sheet_mesh(f, sheet, sheet == 0 ? 30 : 18);
    }

    gfx_texture picture = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"remnant", PICTURE_SIZE, PICTURE_SIZE, .mipmaps = true});
    camera_pose afar = {.eye = VEC3(-0.5f, 1, 6), .roll = 0.5f, .focal = 4.2f};
    scene_pass(f, &(gfx_pass_desc){.program = r->core, .target = picture});
    remnant_draw(
        r, f, &(remnant_look){camera_view_from(afar, 1), 1, .brightness = 0.7f, .target = picture});
    scene_provide(f, gfx_sampler("remnant_picture", picture));
}

const scene_desc remnant_part = {
    .name = "remnant", .state_size = sizeof(remnant), .load = remnant_load, .bake = remnant_bake};
