// The moon's surface: a few landforms, baked once and stood many times along a winding valley.
//
// A landform is an image of positions whose columns run round it and whose rows follow its strata
// (Gu, Gortler and Hoppe, "Geometry Images", 2002), so a rim is a row and is never saw-toothed. It
// is drawn in upright strips, each as coarse as its distance allows.
#pragma once

#include <orrery/scene.h>

enum { LAND_LEVELS = 6 }; // Each halves the rows and columns of the one before.

typedef struct land_strip land_strip;

typedef struct {
    gfx_program shape, vertices, paint, relief, grain, surface, shadow;
    gfx_mesh grids[LAND_LEVELS];
    gfx_buffer instances;
    LIST(land_strip) strips;
} canyon_land;

void land_load(canyon_land *land, scene_loader *load);

// Draws a new texture, and provides it under its label.
void land_bake_map(const scene_frame *f, gfx_program program, const gfx_texture_desc *desc,
                   gfx_inputs inputs);

// Also provides the maps that rock.frag and light.glsl read. `sun` points at the sun.
void land_bake(canyon_land *land, const scene_frame *f, vec3s sun);

// Draws what `view` sees into `surface`, as land.frag describes it, and into `depth`.
// At a distance of `reach` a texel of the image is as large as a triangle should be.
void land_draw(const canyon_land *land, const scene_frame *f, const camera_view *view, float reach,
               gfx_texture surface, gfx_texture depth);
