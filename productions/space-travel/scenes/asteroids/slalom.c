#include "slalom.h"

#include "common/fighter.h"

#include <orrery/noise.h>

#define FIRST_HERO_Z 42.0f
#define LAST_HERO_Z 330.0f
#define COLOSSUS_RADIUS 80.0f
#define ROLL_FROM 296.0f // The stretch of the path along which the fighter rolls right round.
#define ROLL_TO 348.0f

// Shares of the scene. Each shot begins on a bar line, of which it has eight.
#define ABOVE_FROM 0.125f
#define ALONGSIDE_FROM 0.25f
#define PURSUIT_FROM 0.5f
#define CROSSING_FROM 0.625f
#define CROSSING_TO 0.78f
#define AFTERBURNER_FROM 0.875f

static void add_waypoint(slalom *plan, arena *memory, vec3s point) {
    float flown = point.z;
    if (plan->path.count) {
        spline_key last = plan->path.items[plan->path.count - 1];
        flown = last.at + glms_vec3_distance(last.value, point);
    }
    *LIST_PUSH(memory, plan->path) = (spline_key){flown, point};
}

// Each waypoint lies in its rock's shadow, toward one edge, and as far down it as makes the path
// skim the rock.
static void plan_heroes(slalom *plan, const scene_frame *f) {
    float spacing = scene_float(f, "skim_spacing"), pass = scene_float(f, "skim_distance");
    float sideways = hypotf(TO_SUN.x, TO_SUN.y);
    uint32_t seed = 11;
    for (int i = 0; i <= (int)((LAST_HERO_Z - FIRST_HERO_Z) / spacing); i++) {
        float radius = random_between(&seed, 6, 13), rise = random_between(&seed, -0.05f, 0.05f);
        float swerve = (i % 2 ? -1.0f : 1.0f) * random_between(&seed, 0.06f, 0.09f);
        vec3s waypoint = VEC3(swerve * spacing, rise * spacing, FIRST_HERO_Z + spacing * (float)i);
        add_waypoint(plan, f->keep, waypoint);
        vec3s graze = vec3_along(waypoint, VEC3(0, 1, 0), (i % 2 ? 0.45f : -0.45f) * radius);
        *LIST_PUSH(f->keep, plan->heroes) =
            (ball){vec3_along(graze, TO_SUN, (radius + pass) / sideways), radius};
    }
}

// Up the colossus's flank, over its dawn, and away out of the belt.
static void plan_sunrise(slalom *plan, const scene_frame *f) {
    const vec3s summit = VEC3(16, 20, 440), heading = vec3_from_angles(0.06f, -0.04f);
    plan->colossus = (ball){vec3_along(summit, COLOSSUS_UP, -COLOSSUS_RADIUS), COLOSSUS_RADIUS};
    plan->lookout = (ball){glms_vec3_add(summit, VEC3(-24, -24, -88)), 16};
    float orbit = COLOSSUS_RADIUS + scene_float(f, "skim_distance") - 2.5f;
    add_waypoint(plan, f->keep, VEC3(5, 2, 362));
    for (int i = 0; i < 3; i++) {
        float angle = -0.5f + 0.33f * (float)i;
        orbit += 4.5f * (float)i; // It climbs away from the ground that the sun lights flatly.
        vec3s point = vec3_along(plan->colossus.centre, heading, orbit * sinf(angle));
        add_waypoint(plan, f->keep, vec3_along(point, COLOSSUS_UP, orbit * cosf(angle)));
    }
    add_waypoint(plan, f->keep, glms_vec3_add(summit, VEC3(8, 10, 48)));
    add_waypoint(plan, f->keep, glms_vec3_add(summit, VEC3(4, 12, 98)));
    add_waypoint(plan, f->keep, glms_vec3_add(summit, VEC3(-56, 32, 151)));
}

slalom slalom_plan(const scene_frame *f) {
    slalom plan = {0};
    add_waypoint(&plan, f->keep, VEC3(-3, 0, -30));
    plan_heroes(&plan, f);
    plan_sunrise(&plan, f);
    return plan;
}

vec3s slalom_point(const slalom *plan, float flown) {
    return spline_at(plan->path.items, plan->path.count, flown);
}

vec3s slalom_nearest(const slalom *plan, vec3s point) {
    float flown = point.z;
    for (int i = 0; i < 4; i++) {
        vec3s tangent = spline_velocity(plan->path.items, plan->path.count, flown);
        flown += glms_vec3_dot(glms_vec3_sub(point, slalom_point(plan, flown)), tangent);
    }
    return slalom_point(plan, flown);
}

// How far the afterburner has carried the fighter ahead of its cruise, and of the camera.
static float escape(const scene_frame *f) {
    float seconds = fmaxf(f->progress - AFTERBURNER_FROM, 0) * f->duration;
    return 1.2f * seconds * seconds;
}

float slalom_distance(const scene_frame *f) {
    return scene_float(f, "speed") * f->time + escape(f);
}

float slalom_thrust(const scene_frame *f) {
    float afterburner = smoothstep(0, 0.01f, f->progress - AFTERBURNER_FROM);
    return 0.7f + 0.55f * scene_pulse(f, "engines", 7) + 1.1f * afterburner;
}

float slalom_close_up(const scene_frame *f) {
    return (f->progress - ABOVE_FROM) / (ALONGSIDE_FROM - ABOVE_FROM);
}

// Over `reach` each way. A spline's own derivatives would jerk at every waypoint.
static vec3s heading_at(const slalom *plan, float flown, float reach) {
    return glms_vec3_normalize(
        glms_vec3_sub(slalom_point(plan, flown + reach), slalom_point(plan, flown - reach)));
}

// Into the turn, in proportion to the sideways acceleration.
static float bank_at(const slalom *plan, float flown) {
    return 2.3f * (heading_at(plan, flown - 6, 14).x - heading_at(plan, flown + 14, 14).x);
}

mat4s slalom_pose(const slalom *plan, float flown) {
    float bank = bank_at(plan, flown) - TAU * smootherstep(ROLL_FROM, ROLL_TO, flown);
    // It pulls up as it leaves, which opens its wings to the camera.
    float leaving = smootherstep(JAWS_AT - 55, JAWS_AT, flown);
    vec3s heading = vec3_along(heading_at(plan, flown + 2, 6), VEC3(0, 1, 0), 0.4f * leaving);
    return fighter_placement(slalom_point(plan, flown), glms_vec3_normalize(heading),
                             mix(bank, -0.35f, leaving), FIGHTER_SCALE);
}

// On the same path, `behind` the fighter's cruise, and then `offset` to the left and up.
static camera_pose chase(const slalom *plan, const scene_frame *f, float behind, vec2s offset) {
    float cruise = slalom_distance(f) - escape(f), flown = cruise - behind;
    mat4s rig = mesh_placement(slalom_point(plan, flown), heading_at(plan, cruise, 16),
                               VEC3(0, 1, 0), VEC3(1, 1, 1));
    vec3s eye = glms_mat4_mulv3(rig, VEC3(offset.x, offset.y, 0), 1);
    // The frame leans toward the sun, until it lets the fighter go.
    float parting = smootherstep(0.82f, 1.05f, f->progress);
    vec3s ahead = glms_vec3_lerp(glms_vec3(rig.col[2]), TO_SUN, 0.38f * (1 - parting));
    vec3s leader = slalom_point(plan, cruise + parting * escape(f));
    return (camera_pose){
        .eye = eye,
        .target = vec3_along(leader, ahead, 5),
        .roll = 0.3f * bank_at(plan, flown - 6),
        .focal = 1.55f,
    };
}

// Riding beside the fighter, toward `around` in the space of its flight.
static camera_pose escort(const slalom *plan, float flown, vec3s around, vec3s aim, float roll) {
    mat4s rig = mesh_placement(slalom_point(plan, flown), heading_at(plan, flown, 16),
                               VEC3(0, 1, 0), VEC3(1, 1, 1));
    return (camera_pose){glms_mat4_mulv3(rig, around, 1), glms_mat4_mulv3(rig, aim, 1),
                         .roll = roll, .focal = 1.55f};
}

// Close over the tail, to see the shadows cross the sunlit wings.
static camera_pose above(const slalom *plan, const scene_frame *f) {
    float through = slalom_close_up(f);
    vec3s around = vec3_from_angles(mix(2.5f, 3.2f, through), mix(0.62f, 0.5f, through));
    return escort(plan, slalom_distance(f), glms_vec3_scale(around, 2.55f), VEC3(0, 0.1f, -0.1f),
                  -0.15f);
}

// Off the wing that is away from the sun, drifting toward the tail.
static camera_pose alongside(const slalom *plan, const scene_frame *f) {
    float flown = slalom_distance(f);
    float through = (f->progress - ALONGSIDE_FROM) / (PURSUIT_FROM - ALONGSIDE_FROM);
    float elevation = 0.2f - 0.35f * bank_at(plan, flown - 5); // Never edge on to the wings.
    vec3s around = vec3_from_angles(mix(-1.85f, -2.45f, through), elevation);
    return escort(plan, flown, glms_vec3_scale(around, 3.1f), VEC3(0, 0.3f, 0.3f), 0.14f);
}

static camera_pose pursuit(const slalom *plan, const scene_frame *f, float behind) {
    float sway = smootherstep(PURSUIT_FROM, 0.8f, f->progress);
    // It cranes up over the colossus, to look down on the craters, and leans with the ground.
    float crane = smootherstep(0.64f, 0.76f, f->progress) *
                  (1 - 0.5f * smootherstep(0.84f, 0.95f, f->progress));
    vec2s offset = VEC2(mix(-1.3f, 1.5f, sway), mix(1.0f, 1.15f, sway));
    offset = glms_vec2_add(offset, VEC2(0.9f * crane, 1.6f * crane));
    camera_pose pose = chase(plan, f, behind + 1.3f * crane, offset);
    pose.roll -= 0.25f * COLOSSUS_LEAN * crane;
    return pose;
}

// Wide on the sun as it sets behind the colossus. The fighter swells across the glow, and the
// camera falls in behind it.
static camera_pose crossing(const slalom *plan, const scene_frame *f, camera_pose to) {
    float through = saturate((f->progress - CROSSING_FROM) / (CROSSING_TO - CROSSING_FROM));
    float joined = smootherstep(0.3f, 1, through);
    vec3s to_ship = vec3_from_angles(mix(0.8f, 0.55f, through), 0.2f);
    vec3s eye = vec3_along(slalom_point(plan, slalom_distance(f)), to_ship, -mix(7.5f, 3, through));
    vec3s target = vec3_along(eye, vec3_from_angles(0.5f, 0.14f), 9);
    to.eye = glms_vec3_lerp(eye, to.eye, joined);
    to.target = glms_vec3_lerp(target, to.target, joined);
    to.roll = mix(-0.22f, to.roll, joined);
    return to;
}

camera_pose slalom_camera(const slalom *plan, const scene_frame *f) {
    float behind = 2.3f + scene_float(f, "lag") * scene_float(f, "speed");
    if (f->progress >= CROSSING_FROM) return crossing(plan, f, pursuit(plan, f, behind));
    if (f->progress >= PURSUIT_FROM) return pursuit(plan, f, behind);
    if (f->progress >= ALONGSIDE_FROM) return alongside(plan, f);
    if (f->progress >= ABOVE_FROM) return above(plan, f);

    // The fighter overtakes the camera, which then gives chase.
    float overtaken = 1 - expf(-26 * f->progress);
    camera_pose pose = chase(plan, f, behind, VEC2(0.9f, 1.1f));
    vec3s gaze = glms_vec3_sub(pose.target, pose.eye);
    pose.eye = chase(plan, f, mix(-OPENING_AT, behind, overtaken), VEC2(0.9f, 1.1f)).eye;
    pose.target = glms_vec3_add(pose.eye, gaze);
    return pose;
}
