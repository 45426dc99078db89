// The clouded sky. Draw it first in a frame; any later pass then has `sky(pixel)`, from
// "common/sky.glsl". Its parameters, in weather.glsl and clouds.glsl, become the scene's own.
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program clouds, smooth;
} cloudy_sky;

cloudy_sky cloudy_sky_load(scene_loader *load);

// For a shader of one's own that calls `clouds`, say to leave out what will be hidden.
cloudy_sky cloudy_sky_load_with(scene_loader *load, const char *own_clouds_frag);

void cloudy_sky_draw(const cloudy_sky *sky, const scene_frame *f);
