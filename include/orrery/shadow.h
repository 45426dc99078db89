// Soft shadows of one distant light, from cascaded shadow maps.
//
//     load:  s->caster = scene_geometry_program(load, "kit/mesh.vert", NULL);
//     draw:  shadow_map map = shadow_begin(f, &(shadow_desc){
//                .to_light = sun, .cascades = {{ship, 20}, {ship, 200}}, .reach = 500});
//            shadow_cast(f, &map, &rocks, s->caster);
//
// Later passes call `shadow` from "kit/shadow.glsl". Done in a bake, the map serves every frame:
// cast the model where it was built, and look it up with model_position and model_normal.
#pragma once

#include <orrery/instances.h>

enum { SHADOW_CASCADES = 4 };

typedef struct {
    vec3s centre;
    float radius; // Keep it constant within a shot, or the texels will crawl.
} shadow_sphere;

typedef struct {
    vec3s to_light;
    shadow_sphere cascades[SHADOW_CASCADES]; // Smallest first. Outside them all, nothing is shaded.
    float reach;                             // How far beyond a sphere a caster may stand.
    float softness; // Half the penumbra's width, in world units. It is at least a texel or so.
    int size;       // Texels across each cascade. Default: 512, 1024 or 2048, by quality.
} shadow_desc;

typedef struct {
    gfx_texture texture; // The cascades, side by side.
    int count, size;
    mat4s matrices[SHADOW_CASCADES]; // World to clip space.
} shadow_map;

// Clears a map, and provides it to later passes in place of any earlier one.
shadow_map shadow_begin(const scene_frame *f, const shadow_desc *desc);

// Draws into each cascade the instances that reach it, at the detail with which the camera sees
// them. The program's vertex shader gets the cascade's matrix as `camera_matrix`.
void shadow_cast(const scene_frame *f, const shadow_map *map, const instance_batch *batch,
                 gfx_program program);
