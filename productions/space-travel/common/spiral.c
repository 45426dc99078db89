// Bakes the spiral galaxy: its gas and dust are painted, and its stars are added one by one.
#include "common/spiral.h"

spiral spiral_load(scene_loader *load) {
    return (spiral){.paint = scene_program(load, "common/spiral_paint.frag"),
                    .faint_stars = scene_geometry_program(load, "common/spiral_faint.vert",
                                                          "common/spiral_faint.frag")};
}

void spiral_bake(const spiral *galaxy, const scene_frame *f, spiral_desc desc) {
    gfx_texture map =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"spiral galaxy", desc.map_size,
                                                       desc.map_size, .mipmaps = true});
    scene_provide(f, gfx_float("spiral_twist", desc.twist));
    scene_provide(f, gfx_int("spiral_stars", desc.stars));
    scene_pass(f, &(gfx_pass_desc){.program = galaxy->paint,
                                   .target = map,
                                   .inputs = GFX_INPUTS(gfx_float("spiral_gas", desc.gas))});
    scene_pass(f, &(gfx_pass_desc){.program = galaxy->faint_stars,
                                   .target = map,
                                   .blend = GFX_BLEND_ADD,
                                   .points = desc.stars});
    scene_provide(f, gfx_sampler("spiral_map", map));
}

camera_pose spiral_flight(float progress) {
    // Azimuth, and the logarithms of the height over the disc and of the distance from its axis.
    static const spline_key FLIGHT[] = {
        {0.00f, {{-0.10f, 0.72f, -0.90f}}}, {0.25f, {{0.10f, 0.38f, -0.50f}}},
        {0.48f, {{0.45f, -0.55f, 0.00f}}},  {0.62f, {{0.85f, -1.90f, -0.12f}}},
        {0.75f, {{1.15f, -3.30f, -0.46f}}}, {0.88f, {{1.38f, -4.10f, -0.95f}}},
        {1.00f, {{1.55f, -4.30f, -1.60f}}}};
    float along = fminf(progress, 1.2f);
    vec3s flight = spline_at(FLIGHT, COUNT_OF(FLIGHT), along);
    vec3s aside = glms_vec3_scale(VEC3(0.18f, 0, 0.1f), smootherstep(0.6f, 0.15f, along));
    vec3s eye = vec3_along(aside, vec3_from_angles(flight.x, 0), expf(flight.z));
    eye.y = expf(flight.y);
    float bank = smootherstep(0.35f, 0.7f, along) - 0.6f * smootherstep(0.7f, 1.1f, along);
    return (camera_pose){.eye = eye, .target = aside, .roll = 0.24f * bank, .near_clip = 0.002f};
}
