// One world, which every scene draws at its own part of the story, adding its own cast.
// The car stays at the origin and heads along -z; the land slides past it.
#pragma once

#include "place.h"
#include <orrery/lines.h>
#include <orrery/scene.h>

// The beats of the story on which the scenes begin.
enum { TITLE = 0, CUBE = 32, ROAD = 64, SUNRISE = 96, ASCENT = 144, END = 176 };
enum { IMPACT = ASCENT + 16 }; // The car meets the octahedron.

#define CYAN VEC3(0.04f, 0.8f, 1)
#define PINK VEC3(1, 0.03f, 0.6f)
#define WHITE VEC3(0.85f, 0.9f, 1)

// A glossy triangle with glowing edges, as facet.vert reads it.
typedef struct {
    vec3s a;
    float opacity; // Below 1 it is glass, and shows its back.
    vec3s b;
    float diagonal; // How brightly the edge from c to a glows, against the others.
    vec3s c;
    float rock;     // 1 for a mountain, in mist; 0 for lacquer.
    vec3s wire;     // Opaque lacquer is painted this colour instead.
    float presence; // Fades all of it.
} facet;

typedef struct {
    arena *memory;
    LIST(facet) facets;
    line_list lines;
} outrun_layer;

// All that is in the world at one instant. The palms and the logo stand before the back layer.
typedef struct {
    const scene_frame *f;
    float beat, kick, snare; // Of the story; and two pulses, 1 on each note.
    outrun_layer back, wheels, front;
    mat4s logo;      // Places it. All zero for none.
    float logo_beat; // Since its letters began to light.
    vec4s lamp;      // Where a star shines and lights the floor, and its strength.
    vec4s car;       // Where it is, and 1 if it is there at all.
} outrun_set;

typedef void outrun_cast(outrun_set *set);

// world.c
extern const param_desc outrun_params[];
enum { OUTRUN_PROGRAMS = 8 };
typedef struct {
    int first_beat;
    outrun_cast *cast;
    const line_pen *pen;
    gfx_program programs[OUTRUN_PROGRAMS];
    gfx_buffer buffer;
} outrun_world;

void outrun_load(outrun_world *w, scene_loader *load, int first_beat, outrun_cast *cast);
void outrun_bake(void *state, const scene_frame *f);
void outrun_draw(const void *state, const scene_frame *f);
void outrun_line(outrun_layer *layer, vec3s from, vec3s to, vec3s color, float power, float radius);
void outrun_facet(outrun_layer *layer, facet abc);
void outrun_quad(outrun_layer *layer, facet abc, vec3s d); // Anticlockwise from outside.

// clang-format off
#define OUTRUN_SCENE(name, first_beat, cast) \
    static void load(void *w, scene_loader *l) { outrun_load(w, l, first_beat, cast); } \
    const scene_desc scene_##name = {#name, sizeof(outrun_world), outrun_params, load, \
                                     outrun_bake, outrun_camera, .draw = outrun_draw}
// clang-format on

// story.c
camera_pose outrun_camera(const void *state, const scene_frame *f);
float outrun_travel(float beat);
float outrun_bend(float beat);
vec3s outrun_roadside(float beat, float x, float y, float along);
float outrun_steps(float beat);

// What scenes cast.
outrun_cast outrun_land, outrun_cube, outrun_car, outrun_octahedron;
mat4s outrun_cube_place(float beat);
mat4s outrun_octahedron_place(float beat);
void outrun_sign(outrun_set *set, mat4s place, float beat); // It turns to chrome on beat 16.
void outrun_write(outrun_set *set, mat4s place, const char *text, vec3s light, float shown);
