// The mesh kit's work on the CPU: shapes, normals, culling, levels of detail and shadow cascades.
#include "support/check.h"

#include "kit/instance_plan.h"
#include "kit/shadow_cascade.h"
#include <orrery/noise.h>

#define ROUNDING 1e-4 // Some hundreds of float operations on values near 1.

static vec3s corner_of(const mesh_builder *mesh, int index) {
    return mesh->vertices.items[mesh->indices.items[index]].position;
}

static int next_corner(int index) { return index - index % 3 + (index + 1) % 3; }

// Closed and consistently wound: each edge is met as often backward as forward.
static void check_closed(const mesh_builder *mesh) {
    for (int i = 0; i < mesh->indices.count; i++) {
        vec3s from = corner_of(mesh, i), to = corner_of(mesh, next_corner(i));
        int balance = 0;
        for (int k = 0; k < mesh->indices.count; k++) {
            vec3s a = corner_of(mesh, k), b = corner_of(mesh, next_corner(k));
            balance += glms_vec3_eqv(a, from) && glms_vec3_eqv(b, to);
            balance -= glms_vec3_eqv(a, to) && glms_vec3_eqv(b, from);
        }
        CHECK(balance == 0, "edge %d has no partner", i);
    }
}

static void check_flat_normals(const mesh_builder *mesh) {
    for (int i = 0; i < mesh->indices.count; i++) {
        vec3s here = corner_of(mesh, i), ahead = corner_of(mesh, next_corner(i));
        vec3s behind = corner_of(mesh, next_corner(next_corner(i)));
        vec3s face = glms_vec3_crossn(glms_vec3_sub(ahead, here), glms_vec3_sub(behind, here));
        vec3s normal = mesh->vertices.items[mesh->indices.items[i]].normal;
        CHECK_NEAR(glms_vec3_distance(face, normal), 0, ROUNDING);
    }
}

TEST(icospheres_are_closed_and_approach_the_sphere) {
    mesh_builder coarse = {.memory = &t->memory}, middle = coarse, fine = coarse;
    mesh_icosphere(&coarse, 0);
    mesh_icosphere(&middle, 2);
    mesh_icosphere(&fine, 5);
    check_closed(&middle);
    double edge = 1 / sinf(TAU / 5); // Of an icosahedron in the unit sphere.
    CHECK_NEAR(mesh_volume(&coarse), 5 * (3 + sqrt(5)) / 12 * pow(edge, 3), ROUNDING);
    CHECK_NEAR(mesh_volume(&fine), 4 * PI / 3,
               0.003); // The 40% missing falls about fourfold a step.
    CHECK_NEAR(mesh_radius(&fine), 1, ROUNDING);
    assert_int_equal(fine.vertices.count, 10 * 1024 + 2); // By Euler's formula.
    for (int i = 0; i < middle.vertices.count; i++)
        assert_true(
            glms_vec3_eqv(middle.vertices.items[i].position, fine.vertices.items[i].position));
}

TEST(a_box_has_its_material_and_four_vertices_a_face) {
    mesh_builder box = {&t->memory, .material = VEC4(1, 2, 3, 4)};
    mesh_box(&box, VEC3(100, 5, -1), VEC3(102, 2, 3));
    check_closed(&box);
    check_flat_normals(&box);
    CHECK_NEAR(mesh_volume(&box), 2 * 3 * 4, ROUNDING);
    assert_int_equal(box.vertices.count, 24);
    for (int i = 0; i < 24; i++) CHECK_NEAR(box.vertices.items[i].material[2], 3, 0);
}

TEST(a_loft_faces_outward_whichever_way_it_is_drawn) {
    for (int way = 0; way < 4; way++) {
        float turn = way & 1 ? -1 : 1, height = way & 2 ? -6 : 6;
        const mesh_ring rings[] = {{VEC3(0, 0, 0), VEC2(2, 2 * turn)},
                                   {VEC3(1, 0, height), VEC2(0, 0)}};
        mesh_builder pyramid = {.memory = &t->memory};
        mesh_loft(&pyramid, NULL, 6, rings, 2);
        check_closed(&pyramid);
        CHECK_NEAR(mesh_volume(&pyramid), 6 * sqrt(3) * 6 / 3, ROUNDING); // Base times height / 3.
    }
}

TEST(a_crease_rounds_a_cylinder_and_keeps_its_rims) {
    const mesh_ring rings[] = {{VEC3(0, 0, -1), VEC2(1, 1)}, {VEC3(0, 0, 1), VEC2(1, 1)}};
    mesh_builder can = {&t->memory, .crease = 0.8f};
    mesh_loft(&can, NULL, 16, rings, 2);
    assert_int_equal(can.vertices.count, 2 * 16 + 2 * 17);
    for (int i = 0; i < can.vertices.count; i++) {
        vec3s p = can.vertices.items[i].position, normal = can.vertices.items[i].normal;
        vec3s expected = fabsf(normal.z) > 0.5f ? VEC3(0, 0, p.z) : VEC3(p.x, p.y, 0);
        CHECK_NEAR(glms_vec3_distance(normal, expected), 0, ROUNDING);
    }
}

TEST(a_mirrored_and_stretched_copy_still_faces_outward) {
    mesh_builder part = {.memory = &t->memory}, copy = part, pair = part;
    mesh_icosphere(&part, 0);
    mesh_shade(&part, 0);
    mesh_append(&copy, &part,
                mesh_placement(VEC3(3, 1, 2), VEC3(1, 2, 3), VEC3(1, 2, 3), VEC3(-2, 1, 0.25f)));
    check_flat_normals(&copy);
    CHECK_NEAR(mesh_volume(&copy), 0.5 * mesh_volume(&part), ROUNDING);
    mesh_append_mirrored(&pair, &copy);
    CHECK_NEAR(mesh_volume(&pair), mesh_volume(&part), ROUNDING);
}

// A right-angled view down -z, in which a unit sphere at distance d has the size 1 / d.
static camera_view square_view(void) {
    return camera_view_from((camera_pose){.target = VEC3(0, 0, -1), .focal = 1}, 1);
}

static void add_instance(test *t, instance_batch *batch, vec3s position, vec3s scale) {
    instance item = {glms_scale(glms_translate_make(position), scale),
                     .data = VEC4((float)batch->list.count, 0, 0, 0)};
    *LIST_PUSH(&t->memory, batch->list) = item;
}

// Each digit of `expected` is an instance's number, in the order of drawing.
static void check_drawn(const instance_plan *plan, const char *expected) {
    char drawn[10] = {0};
    for (int i = 0; i < plan->count; i++)
        drawn[i] = (char)('0' + (int)plan->items[INSTANCE_ITEMS * i + 4].x);
    assert_string_equal(drawn, expected);
}

TEST(culling_keeps_what_touches_the_view) {
    camera_view view = square_view();
    instance_batch batch = {.models = &(instance_model){.levels = {{1}}, .radius = 1}};
    add_instance(t, &batch, VEC3(11.4f, 0, -10), VEC3(1, 1, 1)); // It leaves at 10 + sqrt(2).
    add_instance(t, &batch, VEC3(11.5f, 0, -10), VEC3(1, 1, 1));
    add_instance(t, &batch, VEC3(0, 0, 5), VEC3(1, 1, 1));
    add_instance(t, &batch, VEC3(0, 0, 5), VEC3(1, 1, 8));
    instance_plan plan = instances_plan(&t->memory, &batch, view.matrix, &view);
    check_drawn(&plan, "30");
}

TEST(each_level_is_one_draw_and_has_faded_when_it_gives_way) {
    camera_view view = square_view();
    instance_model model = {.levels = {{7}, {8}}, .radius = 1, .coarser_below = {0.1f, 0.01f}};
    instance_batch batch = {.models = &model};
    const float distances[] = {50, 9.99f, 101, 3, 10.01f};
    for (int i = 0; i < COUNT_OF(distances); i++)
        add_instance(t, &batch, VEC3(0, 0, -distances[i]), VEC3(1, 1, 1));
    instance_plan plan = instances_plan(&t->memory, &batch, view.matrix, &view);
    check_drawn(&plan, "3140");
    assert_int_equal(plan.runs.count, 2);
    assert_memory_equal(plan.runs.items, ((instance_run[]){{{7}, 0, 2}, {{8}, 2, 2}}),
                        2 * sizeof(instance_run));
    const float fades[] = {0, 1, 0, 0};
    for (int i = 0; i < 4; i++)
        CHECK_NEAR(plan.items[INSTANCE_ITEMS * i + 3].w, fades[i], ROUNDING);
}

TEST(a_cascade_takes_casters_toward_the_light_only) {
    shadow_cascade cascade =
        shadow_cascade_around((shadow_sphere){VEC3(0, 0, 0), 10}, VEC3(0, 1, 0), 100, 256);
    instance_batch batch = {.models = &(instance_model){.levels = {{1}}, .radius = 1}};
    const vec3s places[] = {{{0, 105, 0}}, {{0, 115, 0}}, {{0, -15, 0}}, {{15, 0, 0}}, {{9, 0, 9}}};
    for (int i = 0; i < COUNT_OF(places); i++) add_instance(t, &batch, places[i], VEC3(1, 1, 1));
    instance_plan plan = instances_plan(&t->memory, &batch, cascade.to_clip, &(camera_view){0});
    check_drawn(&plan, "40");
}

TEST(a_moving_cascade_keeps_a_point_at_one_place_in_its_texel) {
    enum { SIZE = 512 };
    vec3s sun = VEC3(0.3f, 0.5f, -0.8f), point = VEC3(1.234f, -2.5f, 0.77f);
    mat4s still = shadow_cascade_around((shadow_sphere){point, 20}, sun, 50, SIZE).to_clip;
    uint32_t seed = 1;
    for (int i = 0; i < 100; i++) {
        shadow_sphere moved = {glms_vec3_scale(random_direction(&seed), 9), 20};
        mat4s matrix = shadow_cascade_around(moved, sun, 50, SIZE).to_clip;
        vec3s shift =
            glms_vec3_sub(glms_mat4_mulv3(matrix, point, 1), glms_mat4_mulv3(still, point, 1));
        vec3s centre = glms_mat4_mulv3(matrix, moved.centre, 1);
        for (int axis = 0; axis < 2; axis++) {
            CHECK_NEAR(remainderf(shift.raw[axis] * SIZE / 2, 1), 0, 1e-3); // Rounding, times 256.
            CHECK_NEAR(centre.raw[axis] * SIZE / 2, 0, 0.501);              // The nearest texel.
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(icospheres_are_closed_and_approach_the_sphere),
        RUN(a_box_has_its_material_and_four_vertices_a_face),
        RUN(a_loft_faces_outward_whichever_way_it_is_drawn),
        RUN(a_crease_rounds_a_cylinder_and_keeps_its_rims),
        RUN(a_mirrored_and_stretched_copy_still_faces_outward),
        RUN(culling_keeps_what_touches_the_view),
        RUN(each_level_is_one_draw_and_has_faded_when_it_gives_way),
        RUN(a_cascade_takes_casters_toward_the_light_only),
        RUN(a_moving_cascade_keeps_a_point_at_one_place_in_its_texel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
