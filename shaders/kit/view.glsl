// The camera as "kit/view.vert" hands it to a fragment shader. Without a GPU this is much cheaper
// than "kit/camera.glsl", whose twenty numbers are read anew for every few pixels.
#pragma once

flat in vec3 view_eye;
flat in mat3 view_rays; // From a pixel to its ray.

// The ray through this pixel, as far as one unit along the camera's forward axis.
vec3 view_ray() { return view_rays * vec3(gl_FragCoord.xy, 1.0); }
