// Bakes the spiral galaxy: its gas and dust are painted, and its stars are added one by one.
#include "common/spiral.h"

spiral spiral_load(scene_loader *load) {
    return (spiral){.paint = scene_program(load, "common/spiral_paint.frag"),
                    .faint_stars = scene_geometry_program(load, "common/spiral_faint.vert",
                                                          "common/star_point.frag")};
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
    // Azimuth, and the logarithms of the elevation and of the distance from the core.
    static const spline_key FLIGHT[] = {
        {0.00f, {{0.10f, 0.30f, 0.85f}}},   {0.25f, {{0.35f, 0.10f, 0.56f}}},
        {0.48f, {{0.75f, -0.75f, 0.25f}}},  {0.68f, {{1.15f, -2.25f, -0.22f}}},
        {0.85f, {{1.45f, -2.80f, -0.70f}}}, {1.00f, {{1.62f, -2.50f, -1.45f}}}};
    float along = fminf(progress, 1.2f);
    vec3s flight = spline_at(FLIGHT, COUNT_OF(FLIGHT), along);
    float framing = 1 - smootherstep(0.15f, 0.6f, along);
    vec3s target = VEC3(0.24f * framing, 0, 0);
    vec3s away = vec3_from_angles(flight.x, expf(flight.y));
    float bank = smootherstep(0.3f, 0.7f, along) - 0.7f * smootherstep(0.7f, 1.1f, along);
    return (camera_pose){.eye = vec3_along(target, away, expf(flight.z)),
                         .target = target,
                         .roll = 0.24f * bank,
                         .near_clip = 0.002f};
}
