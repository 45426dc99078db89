// The distance-field library and the raymarcher against closed forms, on the real driver.
#include "load/image.h"
#include "support/imports.h"
#include "support/process.h"
#include "support/stage.h"

enum { SIDE = 64, PIXELS = SIDE * SIDE };

// `body` has `p`, a different point of the cube from -3 to 3 for each pixel, and `uv`, from -1
// to 1.
static const vec4s *evaluate(test *t, const char *field, const char *body) {
    const char *source = arena_format(
        &t->memory,
        "#include \"lib/sdf.glsl\"\n#include \"lib/hash.glsl\"\n#include \"lib/hit.glsl\"\n"
        "#include \"kit/march.glsl\"\n"
        "float field(Probe at) { vec3 p = at.point; return %s; }\n"
        "vec4 scene(vec2 pixel) {\n"
        "    vec3 p = 6.0 * hash_unit3(uint(pixel.x), uint(pixel.y)) - 2.997;\n"
        "    vec2 uv = 2.0 * pixel / resolution - 1.0;\n%s\n}\n",
        field, body);
    return stage_shade(t, source, SIDE, SIDE).pixels;
}

static float length_of(float x, float y, float z) { return glms_vec3_norm(VEC3(x, y, z)); }

static float to_sphere(vec3s p) { return glms_vec3_norm(p) - 1.5f; }

static float to_box(vec3s p) {
    float x = fabsf(p.x) - 1, y = fabsf(p.y) - 2, z = fabsf(p.z) - 0.5f;
    float deepest = fmaxf(x, fmaxf(y, z));
    return deepest < 0 ? deepest : length_of(fmaxf(x, 0), fmaxf(y, 0), fmaxf(z, 0));
}

static float to_cylinder(vec3s p) {
    float side = hypotf(p.x, p.z) - 1, cap = fabsf(p.y) - 2;
    return side > 0 && cap > 0 ? hypotf(side, cap) : fmaxf(side, cap);
}

// The rest are swept spheres: the least distance to any of a great many.
enum { SWEEP = 2000 };

static float to_sweep(vec3s p, float first_radius, float last_radius) {
    float least = INFINITY;
    for (int i = 0; i <= SWEEP; i++) {
        float along = (float)i / SWEEP;
        least = fminf(least, length_of(p.x - mix(-1, 2, along), p.y - along, p.z) -
                                 mix(first_radius, last_radius, along));
    }
    return least;
}

static float to_capsule(vec3s p) { return to_sweep(p, 0.5f, 0.5f); }
static float to_tapered_capsule(vec3s p) { return to_sweep(p, 1.2f, 0.2f); }

static float to_torus(vec3s p) {
    float least = INFINITY;
    for (int i = 0; i < SWEEP; i++) {
        float angle = TAU * (float)i / SWEEP;
        least = fminf(least, length_of(p.x - 2 * cosf(angle), p.y, p.z - 2 * sinf(angle)));
    }
    return least - 0.5f;
}

TEST(solids_give_their_true_distances) {
    const struct {
        const char *glsl;
        float (*truth)(vec3s);
    } solids[] = {
        {"sdf_sphere(p, 1.5)", to_sphere},
        {"sdf_box(p, vec3(1, 2, 0.5))", to_box},
        {"sdf_cylinder(p, 1.0, 2.0)", to_cylinder},
        {"sdf_torus(p, 2.0, 0.5)", to_torus},
        {"sdf_capsule(p, vec3(-1, 0, 0), vec3(2, 1, 0), 0.5)", to_capsule},
        {"sdf_capsule(p, vec4(-1, 0, 0, 1.2), vec4(2, 1, 0, 0.2))", to_tapered_capsule},
    };
    for (int s = 0; s < COUNT_OF(solids); s++) {
        const vec4s *got = evaluate(t, solids[s].glsl, "return vec4(p, field(Probe(p, p, 0.0)));");
        for (int i = 0; i < PIXELS; i++) {
            float truth = solids[s].truth(glms_vec3(got[i]));
            // The sweeps' spheres are up to 0.006 apart.
            CHECK(fabsf(got[i].w - truth) < 1e-3f, "%s is %g, not %g", solids[s].glsl, got[i].w,
                  truth);
        }
    }
}

TEST(joints_are_bounds_that_differ_from_sharp_ones_only_near_the_seam) {
    const struct {
        const char *name, *sharp;
        float most; // What it adds to the sharp joint's distance on the seam, for a width of 1.
    } joints[] = {
        {"union_smooth", "min(a, b)", -0.25f},    {"union_chamfer", "min(a, b)", -0.5f},
        {"intersect_smooth", "max(a, b)", 0.25f}, {"intersect_chamfer", "max(a, b)", 0.5f},
        {"subtract_smooth", "max(a, -b)", 0.25f}, {"subtract_chamfer", "max(a, -b)", 0.5f},
    };
    for (int j = 0; j < COUNT_OF(joints); j++) {
        const vec4s *got = evaluate(
            t, arena_format(&t->memory, "sdf_%s(p.x, p.y, 1.0)", joints[j].name),
            arena_format(
                &t->memory,
                "float a = p.x, b = p.y, d = field(Probe(p, p, 0.0));\n"
                "float same = field(Probe(p + vec3(0.01, 0.01, 0), p, 0.0)) - d;\n"
                "float apart = field(Probe(p + vec3(0.01, -0.01, 0), p, 0.0)) - d;\n"
                "return vec4(d - %s, max(abs(same), abs(apart)), abs(abs(a) - abs(b)), 0);",
                joints[j].sharp));
        float greatest = 0;
        for (int i = 0; i < PIXELS; i++) {
            float share = got[i].x / joints[j].most;
            greatest = fmaxf(greatest, share);
            CHECK(share >= 0 && share <= 1.0001f, "%s strays by %g", joints[j].name, got[i].x);
            // Whatever two bounds it joins, it is no steeper than they.
            CHECK(got[i].y < 0.0101f, "%s has a slope of %g", joints[j].name, 100 * got[i].y);
            CHECK(got[i].z < 1 || share == 0, "%s reaches too far", joints[j].name);
        }
        CHECK_NEAR(greatest, 1, 0.02);
    }
}

TEST(repetition_gives_the_distance_to_the_nearest_copy) {
    const vec4s *got = evaluate(
        t, "0.0",
        "vec3 row = p, few = p, grid = p, ring = p;\n"
        "sdf_repeat(row.x, 1.3), sdf_repeat(few.x, 1.3, -1.0, 0.0), sdf_repeat(grid.xy, "
        "vec2(1.3));\n"
        "sdf_repeat_around(ring.xy, 7.0);\n"
        "vec4 least = vec4(9.0);\n"
        "for (int i = 0; i < 49; i++) {\n"
        "    vec3 at = 1.3 * vec3(i % 7 - 3, i / 7 - 3, 0), on_x = vec3(at.x, 0, 0);\n"
        "    vec3 on_ring = vec3(rotate(vec2(2, 0), TAU * float(i) / 7.0), 0);\n"
        "    least = min(least, vec4(distance(p, on_x), distance(p, clamp(on_x, -1.3, 0.0)),\n"
        "                            distance(p, at), distance(p, on_ring)));\n"
        "}\n"
        "return least - vec4(length(row), length(few), length(grid), distance(ring, vec3(2, 0, "
        "0)));");
    for (int i = 0; i < PIXELS; i++) CHECK_NEAR(glms_vec4_norm(got[i]), 0, 1e-3);
}

TEST(a_mandelbox_of_negative_scale_fills_a_cube_of_half_size_two) {
    const vec4s *got = evaluate(t, "0.0", "return vec4(p, sdf_mandelbox(p, -1.8, 0.25, 14).x);");
    float farthest = 0;
    for (int i = 0; i < PIXELS; i++)
        if (got[i].w < 1e-3f)
            farthest = fmaxf(farthest, glms_vec3_max(glms_vec3_abs(glms_vec3(got[i]))));
    CHECK_NEAR(farthest, 2, 0.02);
}

TEST(hits_lie_on_the_skin_of_the_surface_without_ripples) {
    // A floor whose field understates the distance, so that plain steps only creep up on it.
    const vec4s *got =
        evaluate(t, "0.5 * p.y",
                 "vec3 dir = normalize(vec3(uv.x, 0.45 * uv.y - 0.5, 1.0));\n"
                 "float t = march(March(vec3(0, 1, 0), dir, vec2(0.0, 99.0), 0.02, 200));\n"
                 "return vec4(t * (0.02 * MARCH_SKIN / 0.5 - dir.y));");
    // Unrefined, they would scatter by up to 10%.
    for (int i = 0; i < PIXELS; i++) CHECK_NEAR(got[i].x, 1, 1e-4);
}

TEST(a_marched_sphere_has_the_outline_depth_and_normals_of_an_analytic_one) {
    const vec4s *got = evaluate(
        t, "sdf_sphere(p, 1.0)",
        "vec3 eye = vec3(0, 0, -3), dir = normalize(vec3(uv, 2.0));\n"
        "float t = march(March(eye, dir, vec2(0.0, 9.0), 1e-4, 200));\n"
        "vec3 hit = eye + min(t, 9.0) * dir;\n"
        "return vec4(hit_sphere(eye, dir, 1.0), t, distance(march_normal(hit, 0.003), hit));");
    for (int i = 0; i < PIXELS; i++) {
        CHECK((got[i].x < got[i].y) == (got[i].z < 9), "pixel %d is on the wrong side", i);
        if (got[i].z > 9) continue;
        CHECK_NEAR(got[i].z, got[i].x, 2e-3); // The skin, crossed at a slant.
        CHECK_NEAR(got[i].w, 0, 2e-3);
    }
}

TEST(a_field_with_no_slope_still_has_a_normal) {
    // This far from the floor, all four samples are held at the same distance.
    const vec4s *got = evaluate(t, "min(abs(p.y), 0.5)",
                                "return vec4(march_normal(vec3(uv.x, 2, uv.y), 0.1), 0);");
    for (int i = 0; i < PIXELS; i++) CHECK_NEAR(got[i].y, 1, 1e-3);
}

TEST(long_steps_never_jump_a_sheet_of_no_thickness) {
    // Rays skim a floor, where their steps are longest, toward a sheet at any distance.
    const vec4s *got =
        evaluate(t, "min(p.y, abs(p.z))",
                 "vec3 eye = vec3(0.0, 1.1 + uv.y, -12.0 - 3.0 * p.x);\n"
                 "float t = march(March(eye, vec3(0, 0, 1), vec2(0.0, 0.01 - eye.z), 1e-4, 300));\n"
                 "return vec4(eye.z + t);");
    for (int i = 0; i < PIXELS; i++) CHECK_NEAR(got[i].x, 0, 1e-3);
}

TEST(a_field_that_steers_by_the_ray_arrives_in_two_steps) {
    const vec4s *got = evaluate(
        t, "p.y / -at.dir.y",
        "vec3 dir = normalize(vec3(uv.x, -0.02, 1.0));\n"
        "return vec4(dir.y * march(March(vec3(0, 1, 0), dir, vec2(0.0, 99.0), 1e-5, 2)));");
    for (int i = 0; i < PIXELS; i++) CHECK_NEAR(got[i].x, -1, 1e-4);
}

TEST(a_shadow_softens_by_the_angle_of_closest_approach) {
    const vec4s *got = evaluate(
        t, "sdf_sphere(p, 1.0)",
        "vec3 from = vec3(1.0 + 2.0 * uv.x, -10.0, 0.0);\n"
        "return vec4(march_shadow(March(from, vec3(0, 1, 0), vec2(0.1, 20.0), 0.1, 64)), from);");
    for (int x = 0; x < SIDE; x++) // It is sampled at steps, so only near its closest.
        CHECK_NEAR(got[x].x, smoothstep(0, 1, (fabsf(got[x].y) - 1) / (10 * 0.1f)), 0.08);
}

TEST(occlusion_is_none_on_a_plane_and_grows_into_a_corner) {
    const vec4s *got =
        evaluate(t, "min(p.x, p.y)",
                 "return vec4(march_occlusion(vec3(1.0 + uv.x, 0, 0), vec3(0, 1, 0), 1.0, 3));");
    CHECK(got[0].x < 0.1f, "the corner is %g open", got[0].x);
    for (int x = 1; x < SIDE; x++) CHECK(got[x].x >= got[x - 1].x, "it closes again at %d", x);
    CHECK_NEAR(got[SIDE / 2].x, 1, 1e-5);
}

TEST(a_near_miss_says_how_near_and_where) {
    const vec4s *got =
        evaluate(t, "sdf_sphere(p, 1.0)",
                 "vec3 eye = vec3(1.06 + 0.04 * uv.x, 0, -10);\n"
                 "vec2 graze = vec2(0.0);\n"
                 "march(March(eye, vec3(0, 0, 1), vec2(0.0, 20.0), 0.002, 99), graze);\n"
                 "return vec4(graze, (eye.x - 1.0) / 0.02 - MARCH_SKIN, 0.0);");
    for (int x = 0; x < SIDE; x++) { // The closest step is within 0.1 of the closest point.
        CHECK_NEAR(got[x].x, got[x].z, 0.25);
        CHECK_NEAR(got[x].y, 10, 0.11);
    }
}

// A red unit sphere is marched, and a green slab, whose face is z = 0.6, is rasterised through it.
TEST(a_mesh_passes_before_and_behind_a_marched_surface) {
    test_write("show/demo.timeline", "pierced 4\n");
    test_write("show/ball.frag",
               "#include \"kit/march.glsl\"\n"
               "float field(Probe at) { return length(at.point) - 1.0; }\n"
               "vec3 scene(vec2 pixel) {\n"
               "    vec3 dir = camera_ray(pixel);\n"
               "    float t = march(March(camera_eye, dir, vec2(0.0, 9.0), 1e-4, 99));\n"
               "    gl_FragDepth = march_depth(dir, t);\n"
               "    return vec3(t < MARCH_MISS, 0, 0);\n"
               "}\n");
    test_write("show/slab.vert",
               "#include \"kit/camera.glsl\"\n#include \"kit/vertex.glsl\"\n"
               "void main() { gl_Position = camera_matrix * vec4(vertex_position, 1.0); }\n");
    test_write("show/slab.frag", "void main() { frag_color = vec4(0, 1, 0, 1); }\n");
    test_write(
        "show/scenes/pierced/pierced.c",
        "#include <orrery/mesh.h>\n#include <orrery/scene.h>\n"
        "typedef struct { gfx_program ball, slab; gfx_mesh mesh; } state;\n"
        "static void load(void *s, scene_loader *l) {\n"
        "    ((state *)s)->ball = scene_program(l, \"ball.frag\");\n"
        "    ((state *)s)->slab = scene_geometry_program(l, \"slab.vert\", \"slab.frag\");\n"
        "}\n"
        "static void bake(void *s, const scene_frame *f) {\n"
        "    mesh_builder slab = {.memory = f->scratch};\n"
        "    mesh_box(&slab, VEC3(-9, -9, 0), VEC3(9, 9, 0.6f));\n"
        "    ((state *)s)->mesh = mesh_upload(f->gfx, &slab);\n"
        "}\n"
        "static camera_pose camera(const void *s, const scene_frame *f) {\n"
        "    return (camera_pose){.eye = VEC3(0, 0, 2.6f), .focal = 2};\n"
        "}\n"
        "static void draw(const void *v, const scene_frame *f) {\n"
        "    const state *s = v;\n"
        "    gfx_pass_desc pass = {.target = f->hdr, .depth = scene_depth(f)};\n"
        "    pass.program = s->ball, scene_pass(f, &pass);\n"
        "    pass.program = s->slab, pass.mesh = s->mesh, scene_pass(f, &pass);\n"
        "}\n"
        "const scene_desc scene_pierced = {.name = \"pierced\", .load = load, .bake = bake,\n"
        "    .camera = camera, .draw = draw, .state_size = sizeof(state), .as_is = true};\n");
    process *run =
        ORRERY(t, "show", "--native", "--capture", "a.png", "--time", "0", "--size", "200x200");
    CHECK(run->status == 0, "%s", run->err);
    param_image image;
    CHECK_OK(t, image_read(&t->memory, "a.png", &image, &t->err));
    picture shot = picture_from_gl(&t->memory, image.rgba, image.width, image.height);

    // They meet in a circle of radius 0.8, which is 80 pixels. The sphere's own outline is 83.
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 200; x++) {
            double radius = hypot(x - 99.5, y - 99.5);
            if (fabs(radius - 80) > 0.1)
                CHECK_COLOR(color_at(shot, x, y), radius < 80 ? 0xff0000 : 0xff00);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(solids_give_their_true_distances),
        RUN(joints_are_bounds_that_differ_from_sharp_ones_only_near_the_seam),
        RUN(repetition_gives_the_distance_to_the_nearest_copy),
        RUN(a_mandelbox_of_negative_scale_fills_a_cube_of_half_size_two),
        RUN(hits_lie_on_the_skin_of_the_surface_without_ripples),
        RUN(a_marched_sphere_has_the_outline_depth_and_normals_of_an_analytic_one),
        RUN(a_field_with_no_slope_still_has_a_normal),
        RUN(long_steps_never_jump_a_sheet_of_no_thickness),
        RUN(a_field_that_steers_by_the_ray_arrives_in_two_steps),
        RUN(a_near_miss_says_how_near_and_where),
        RUN(a_mesh_passes_before_and_behind_a_marched_surface),
        RUN(a_shadow_softens_by_the_angle_of_closest_approach),
        RUN(occlusion_is_none_on_a_plane_and_grows_into_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
