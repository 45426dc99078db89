// The fighter's path, which is built from the rocks that it skims, and the cameras that chase it.
// The flight runs roughly along +z: past a row of hero rocks, then over the top of a colossus.
#pragma once

#include <orrery/curve.h>
#include <orrery/frame.h>

#define TO_SUN vec3_from_angles(0.5f, 0.24f)
// The flight passes over the colossus this far round toward its sunlit side, in radians.
#define COLOSSUS_LEAN 0.7f
#define COLOSSUS_UP VEC3(sinf(COLOSSUS_LEAN), cosf(COLOSSUS_LEAN), 0)
#define FIGHTER_SCALE 0.5f
#define OPENING_AT 22.0f // How far along the path the camera starts.
#define JAWS_AT 545.0f   // How far along the path two boulders close on it.

typedef struct {
    vec3s centre;
    float radius;
} ball;

typedef struct {
    LIST(spline_key) path; // Keyed by the distance flown.
    LIST(ball) heroes;
    ball colossus;
    ball lookout; // Kept clear for the one camera that leaves the path.
} slalom;

// In a bake.
slalom slalom_plan(const scene_frame *f);

// The point of the path that is nearest to `point`.
vec3s slalom_nearest(const slalom *plan, vec3s point);

vec3s slalom_point(const slalom *plan, float flown);

// How far along the path the fighter is, and how hard its engines burn.
float slalom_distance(const scene_frame *f);
float slalom_thrust(const scene_frame *f);

// From 0 to 1 over the close shot of the fighter's back, and beyond those outside it.
float slalom_close_up(const scene_frame *f);

// The fighter's placement, when it has flown so far.
mat4s slalom_pose(const slalom *plan, float flown);

camera_pose slalom_camera(const slalom *plan, const scene_frame *f);
