// Outrun against Charlotte Avra's "Demoscene": her matrices, her grid, and the star picture.
// Her points are rows, and stand to the left of her matrices.
#include "../productions/outrun/common/world.h"
#include "load/file.h"
#include "load/image.h"
#include "support/process.h"
#include "support/stage.h"

#define STARS ORRERY_DATA "/productions/outrun/stars.png"

typedef struct {
    float rows[4][4];
} matrix;

static vec4s times(vec4s point, matrix m) {
    vec4s product = {0};
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            product.raw[column] += point.raw[row] * m.rows[row][column];
    return product;
}

static matrix rotation_x(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return (matrix){{{1, 0, 0, 0}, {0, c, s, 0}, {0, -s, c, 0}, {0, 0, 0, 1}}};
}

static matrix rotation_y(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return (matrix){{{c, 0, -s, 0}, {0, 1, 0, 0}, {s, 0, c, 0}, {0, 0, 0, 1}}};
}

// As printed, this one turns the other way from those two.
static matrix rotation_z(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return (matrix){{{c, -s, 0, 0}, {s, c, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
}

// The text has `a` as width over height, which would stretch a wide frame. It is the inverse.
static matrix projection(const camera_view *view) {
    float a = 1 / view->aspect, f = view->focal;
    float q = view->far_clip / (view->far_clip - view->near_clip);
    return (matrix){
        {{a * f, 0, 0, 0}, {0, f, 0, 0}, {0, 0, q, 1}, {0, 0, -q * view->near_clip, 0}}};
}

// To x and y from -1 to 1, and z from 0 to 1. The text's eye is at the origin, looking along +z.
static vec3s projected(const camera_view *view, vec3s point) {
    vec3s offset = glms_vec3_sub(point, view->eye);
    vec4s p = times(VEC4(glms_vec3_dot(offset, view->right), glms_vec3_dot(offset, view->up),
                         glms_vec3_dot(offset, view->forward), 1),
                    projection(view));
    return VEC3(p.x / p.w, p.y / p.w, p.z / p.w);
}

static camera_view view_on(float beat, float aspect) {
    return camera_view_from(outrun_camera(&(outrun_world){0}, &(scene_frame){.beat = beat}),
                            aspect);
}

static vec3s unit_corner(int i) { return VEC3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1); }

// By the text's matrices, on a whole beat: the cube has turned by 0.11 radians in each.
static vec3s cube_corner(int i, float beat) {
    float turn = 0.11f * (beat - CUBE);
    vec4s p = times(times(glms_vec4(unit_corner(i), 1), rotation_z(-turn)),
                    rotation_x(0.6f * turn + 0.5f));
    return vec3_along(placed(outrun_cube_place(beat), 0, 0, 0), glms_vec3(p), 3);
}

static void check_same(vec3s actual, vec3s expected) {
    CHECK_NEAR(glms_vec3_distance(actual, expected), 0, 1e-4); // Floats, of up to 100.
}

TEST(the_cube_turns_about_z_and_x_by_the_texts_matrices_as_it_nears) {
    for (int beat = CUBE; beat < ROAD; beat++) {
        mat4s frame = outrun_cube_place((float)beat);
        for (int i = 0; i < 8; i++)
            check_same(glms_mat4_mulv3(frame, unit_corner(i), 1), cube_corner(i, (float)beat));
        CHECK(outrun_cube_place((float)beat + 1).m32 > frame.m32, "it recedes on beat %d", beat);
    }
}

TEST(the_octahedron_only_turns_about_y_and_sinks_along_it) {
    for (int beat = ASCENT + 8; beat < END; beat++) {
        mat4s frame = outrun_octahedron_place((float)beat);
        for (int i = 0; i < 8; i++) {
            vec4s p = times(glms_vec4(unit_corner(i), 1), rotation_y(0.24f * (float)beat));
            check_same(glms_mat4_mulv3(frame, unit_corner(i), 1),
                       VEC3(p.x, p.y + frame.m31, p.z - 17));
        }
        CHECK(outrun_octahedron_place((float)beat + 1).m31 < frame.m31, "it rises on beat %d",
              beat);
    }
}

TEST(the_camera_projects_as_the_texts_matrix_does) {
    for (int beat = CUBE; beat < ROAD; beat++) {
        camera_view view = view_on((float)beat, beat % 2 ? 4.0f / 3 : 21.0f / 9);
        vec3s point = cube_corner(beat % 8, (float)beat);
        vec4s clip = glms_mat4_mulv(view.matrix, glms_vec4(point, 1));
        // OpenGL's depth starts at -1.
        check_same(VEC3(clip.x / clip.w, clip.y / clip.w, 0.5f + 0.5f * clip.z / clip.w),
                   projected(&view, point));
    }
}

TEST(the_picture_has_the_cubes_corners_where_those_matrices_put_them) {
    enum { WIDTH = 640, HEIGHT = 360, BEAT = CUBE + 18 };
    stage *s = stage_open(t, "outrun", "");
    light_image image = stage_light(t, s, frame_at(stage_seconds(t, s, "cube+18b"), WIDTH, HEIGHT));
    camera_view view = view_on(BEAT, (float)WIDTH / HEIGHT);
    for (int i = 0; i < 8; i++) {
        vec3s p = projected(&view, cube_corner(i, BEAT));
        vec4s light = light_at(image, (int)((p.x + 1) * WIDTH / 2), (int)((p.y + 1) * HEIGHT / 2));
        CHECK(light.g > 1, "corner %d has only %g of green", i,
              light.g); // Only a wire has so much.
    }
}

TEST(the_grids_lines_accelerate_toward_the_viewer) {
    double acceleration = outrun_travel(2) - 2 * outrun_travel(1) + outrun_travel(0);
    double speed = outrun_travel(1) - acceleration / 2;
    CHECK(speed > 0 && acceleration > 0, "the grid does not gather speed");
    for (int beat = 0; beat <= ROAD; beat++)
        CHECK_NEAR(outrun_travel((float)beat), speed * beat + acceleration * beat * beat / 2, 1e-3);

    // At a steady speed, perspective alone moves a line farther down the screen at each step.
    camera_view view = view_on(SUNRISE, 1);
    float last_y = 0, last_fall = 0;
    for (int step = 0; step < 16; step++) {
        vec3s line = outrun_roadside(SUNRISE + (float)step / 4, 0, 0, outrun_travel(SUNRISE + 4));
        float y = projected(&view, line).y, fall = step ? last_y - y : 0;
        CHECK(step == 0 || fall > last_fall, "the line slows at step %d", step);
        last_y = y, last_fall = fall;
    }
}

TEST(the_star_picture_is_tiny_and_is_what_its_program_paints) {
    process *run = COMMAND(t, TEST_OUTPUT "/../paint_stars", "stars.png");
    CHECK(run->status == 0, "%s", run->err);
    param_image fresh, kept;
    file_bytes file;
    CHECK_OK(t, image_read(&t->memory, "stars.png", &fresh, &t->err) &&
                    image_read(&t->memory, STARS, &kept, &t->err));
    CHECK(fresh.width == kept.width && fresh.height == kept.height, "the size has changed");
    assert_memory_equal(fresh.rgba, kept.rgba, 4 * (size_t)kept.width * (size_t)kept.height);
    CHECK_OK(t, file_read(&t->memory, STARS, 3000, &file, &t->err));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_cube_turns_about_z_and_x_by_the_texts_matrices_as_it_nears),
        RUN(the_octahedron_only_turns_about_y_and_sinks_along_it),
        RUN(the_camera_projects_as_the_texts_matrix_does),
        RUN(the_picture_has_the_cubes_corners_where_those_matrices_put_them),
        RUN(the_grids_lines_accelerate_toward_the_viewer),
        RUN(the_star_picture_is_tiny_and_is_what_its_program_paints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
