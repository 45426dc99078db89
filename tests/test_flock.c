// The flock: its wind, its manners, and that seeking never changes it.
#include "support/imports.h"
#include <orrery/flock.h>
#include <orrery/noise.h>
#include <string.h>

TEST(the_wind_has_no_divergence) {
    const float reach = 0.25f;
    uint32_t dice = 1;
    double divergence = 0, shear = 0;
    for (int i = 0; i < 2000; i++) {
        vec3s p = glms_vec3_scale(random_direction(&dice), 100);
        float sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            vec3s ahead = p, behind = p;
            ahead.raw[axis] += reach;
            behind.raw[axis] -= reach;
            float change = flock_wind(ahead, 3).raw[axis] - flock_wind(behind, 3).raw[axis];
            sum += change;
            shear += fabsf(change);
        }
        divergence += fabsf(sum);
    }
    // For any other field the two are alike. What is left is the error of finite differences.
    CHECK(divergence < 0.03 * shear, "divergence %g against %g", divergence, shear);
}

TEST(for_five_minutes_birds_keep_flying_near_home_and_near_their_leaders) {
    static flock all;
    flock_start(&all);
    for (int step = 0; step < 300 * STEPS_PER_SECOND; step++) {
        flock_step(&all);
        for (int i = step % 16; i < FLOCK_BIRDS; i += 16) {
            flock_bird bird = all.birds[i];
            float speed = glms_vec3_norm(bird.velocity), range = glms_vec3_norm(bird.position);
            float gap = glms_vec3_distance(bird.position, all.birds[i % FLOCK_LEADERS].position);
            CHECK(speed > 2 && speed < 25 && range < FLOCK_RANGE && gap < 50,
                  "step %d, bird %d: speed %g, range %g, gap %g", step, i, speed, range, gap);
        }
    }
}

static void take_turn(void *user, const simulation_turn *turn) {
    turn->function(user, turn->world, &turn->frame);
}

TEST(any_order_of_seeking_gives_the_bytes_of_flying_through) {
    static const int order[] = {900, 7, 430, 119, 120, 0, 1300, 61, 899};
    static flock flown[COUNT_OF(order)], all;
    flock_start(&all);
    for (int step = 0; step <= 1300; step++) {
        flock_step(&all);
        for (int i = 0; i < COUNT_OF(order); i++)
            if (order[i] == step) flown[i] = all;
    }

    test_write("a.frag", "vec3 scene(vec2 pixel) { return vec3(0.0); }\n");
    stage *s = stage_open(t, "a.frag", "");
    const production *show = &s->project->show;
    simulation_rules rules = {&flock_simulation, &flock_simulation, take_turn, NULL};
    simulation_goal goal = {show, show->rows.items, .width = 1, .height = 1};
    simulation_store store = {.budget = 8 * sizeof(flock)};
    for (int i = 0; i < COUNT_OF(order); i++) {
        scene_frame frame = {.step = order[i]};
        simulation_reach(&store, s->studio.gfx, &rules, &goal, &frame);
        CHECK(memcmp(frame.world, (const char *)&flown[i], sizeof(flock)) == 0, "step %d differs",
              order[i]);
    }
    simulations_drop(&store, s->studio.gfx, &flock_simulation);
}

TEST(the_birds_of_a_film_are_the_same_after_a_rewind) {
    stage *s = stage_open(t, "guberniya", "");
    demo_request request = frame_at(stage_seconds(t, s, "landscape+20"), 320, 180);
    picture first = stage_capture(t, s, request);
    stage_capture(t, s, frame_at(37, 32, 18));
    stage_capture(t, s, frame_at(3, 32, 18));
    CHECK(same_picture(stage_capture(t, s, request), first), "the frame differs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_wind_has_no_divergence),
        RUN(for_five_minutes_birds_keep_flying_near_home_and_near_their_leaders),
        RUN(any_order_of_seeking_gives_the_bytes_of_flying_through),
        RUN(the_birds_of_a_film_are_the_same_after_a_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
