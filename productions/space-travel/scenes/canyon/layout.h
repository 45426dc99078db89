// Where the landforms stand. Lengths are in metres, the floor is y = 0, and the valley winds
// toward +z, with the sun to its left.
#pragma once

#include <orrery/scene.h>

// The first form of each kind, as land.glsl has them.
enum { MESA, BUTTE = 3, SPIRE = 5, ARCH = 7, BOULDER, FORMS };

enum { MEANDER = 170, WAVELENGTH = 1500, ARCH_Z = 1075, MOUTH_Z = 1250 };

extern const float FORM_RADII[FORMS]; // Of each form's main cliff.

typedef struct {
    int form;
    vec3s foot;
    float turn, scale;
} landform;

typedef LIST(landform) landform_list;

vec3s valley_middle(float z);
landform_list layout_make(arena *memory);
