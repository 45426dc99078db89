// The intro's choreography. It opens flat on, as 1990 had it. Then the camera circles the logo,
// and the bars wind into a braid, which slips behind the logo and opens from there as a tunnel.
#pragma once

#include <orrery/scene.h>

camera_pose staging_camera(const scene_frame *f);

// From 0 to 1 as the eye goes from the water to the logo, and on beyond it.
float staging_launch(const scene_frame *f);

// From 0 to 1 as the braid opens into the tunnel.
float staging_opening(const scene_frame *f);

// From 0 to 1 as the star at the end of the tunnel swells.
float staging_starlight(const scene_frame *f);

// The height of the horizon, in screen units.
float staging_horizon(const scene_frame *f);

// Gives the passes that follow what staging.glsl declares.
void staging_provide(const scene_frame *f);
