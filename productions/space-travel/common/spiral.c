// Bakes the spiral galaxy: its gas and dust are painted, and its stars are added one by one.
#include "common/spiral.h"

spiral spiral_load(scene_loader *load) {
    return (spiral){.paint = scene_program(load, "common/spiral_paint.frag"),
                    .faint_stars = scene_geometry_program(load, "common/spiral_faint.vert",
                                                          "common/spiral_faint.frag"),
                    .pack = scene_program(load, "common/spiral_pack.frag")};
}

void spiral_bake(const spiral *galaxy, const scene_frame *f, spiral_desc desc) {
    gfx_texture_desc texture = {"spiral galaxy", desc.map_size, desc.map_size,
                                .format = GFX_RGBA16F};
    gfx_texture painting = scene_scratch(f, &texture);
    scene_provide(f, gfx_float("spiral_twist", desc.twist));
    scene_provide(f, gfx_int("spiral_stars", desc.stars));
    scene_pass(f, &(gfx_pass_desc){.program = galaxy->paint,
                                   .target = painting,
                                   .inputs = GFX_INPUTS(gfx_float("spiral_gas", desc.gas))});
    scene_pass(f, &(gfx_pass_desc){.program = galaxy->faint_stars,
                                   .target = painting,
                                   .blend = GFX_BLEND_ADD,
                                   .points = desc.stars});

    texture.format = GFX_RGBA8;
    texture.mipmaps = true;
    gfx_texture map = gfx_texture_create(f->gfx, &texture);
    scene_pass(f, &(gfx_pass_desc){.program = galaxy->pack,
                                   .target = map,
                                   .inputs = GFX_INPUTS(gfx_sampler("painting", painting))});
    scene_provide(f, gfx_sampler("spiral_map", map));
}

camera_pose spiral_flight(float progress) {
    // Azimuth, and the logarithms of the height over the disc and of the distance from its axis.
    static const spline_key FLIGHT[] = {
        {0.00f, {{-0.15f, 0.72f, -0.90f}}},  {0.05f, {{-0.04f, 0.47f, -0.90f}}},
        {0.14f, {{0.08f, 0.29f, -0.78f}}},   {0.30f, {{0.34f, 0.02f, -0.36f}}},
        {0.46f, {{0.74f, -0.70f, -0.02f}}},  {0.57f, {{1.10f, -1.75f, -0.02f}}},
        {0.67f, {{1.27f, -3.20f, -0.24f}}},  {0.77f, {{1.31f, -4.15f, -0.55f}}},
        {0.875f, {{1.29f, -3.80f, -1.00f}}}, {1.00f, {{1.30f, -3.70f, -1.75f}}}};
    float along = fminf(progress, 1.2f);
    vec3s flight = spline_at(FLIGHT, COUNT_OF(FLIGHT), along);
    vec3s aside = glms_vec3_scale(VEC3(0.18f, 0, 0.1f), smootherstep(0.6f, 0.15f, along));
    vec3s eye = vec3_along(aside, vec3_from_angles(flight.x, 0), expf(flight.z));
    eye.y = expf(flight.y);
    float bank = 0.24f * smootherstep(0.3f, 0.64f, along) -
                 0.4f * smootherstep(0.62f, 0.92f, along) +
                 0.24f * smootherstep(0.85f, 1.15f, along);
    vec3s target =
        VEC3(aside.x, 0.018f * smootherstep(0.6f, 0.8f, along) * smootherstep(1.1f, 0.8f, along),
             aside.z);
    return (camera_pose){.eye = eye, .target = target, .roll = bank, .near_clip = 0.002f};
}
