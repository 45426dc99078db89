// The engine's stepping and checkpoints: a world is the same however it was reached.
#include "support/imports.h"
#include <string.h>

// Red counts the steps, and the rest is chaos that any slip would change.
#define CHAOS(gain)                                                                                \
    "uniform float push = 0.0;\n" MAIN_IMAGE                                                       \
    "{ vec4 last = texture(iChannel0, (p + 1.3) / iResolution.xy);"                                \
    " o = vec4(texelFetch(iChannel0, ivec2(p), 0).r + " gain                                       \
    ", fract(last.gb * 3.7 + p * .013 + iTime + push), 0); }"
#define SHOW                                                                                       \
    "uniform float tint = 1.0;\n" MAIN_IMAGE                                                       \
    "{ o = texelFetch(iChannel0, ivec2(p), 0); o.r = mod(o.r, 256.) / 255.; o.b *= tint; }"

static void write_chaos(test *t, const char *path, const char *code, const char *wrap) {
    TOY_WRITE(t, path, DIALECT_SITE, {"image", SHOW, .inputs = {{"buffer", .what = "A"}}},
              {"buffer", code, "A", {{"buffer", "A", "linear", .wrap = wrap}}});
}

static picture at(test *t, stage *s, double seconds) {
    return stage_capture(t, s, frame_at(seconds, 16, 8));
}

typedef struct {
    int calls, patience;
    float progress;
} watcher;

static bool watch(void *user, float progress) {
    watcher *w = user;
    CHECK(progress > w->progress && progress < 1, "progress went from %g to %g", w->progress,
          progress);
    w->progress = progress;
    return ++w->calls != w->patience;
}

// How many steps the frame takes, if that is more than one.
static int steps_for(test *t, stage *s, demo_request request) {
    watcher w = {0};
    request.catch_up = (catch_up_listener){watch, &w};
    stage_capture(t, s, request);
    return w.calls ? w.calls + 1 : 0;
}

TEST(any_order_of_seeking_gives_the_bytes_of_playing_through) {
    static const int order[] = {200, 7, 130, 119, 120, 0, 250, 61};
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    picture played[251];
    for (int i = 0; i < COUNT_OF(played); i++) played[i] = at(t, s, i / 60.0);
    stage_close(s);
    s = stage_open(t, "a.json", "");
    for (int i = 0; i < COUNT_OF(order); i++) {
        picture sought = at(t, s, (order[i] + 0.4) / 60);
        CHECK(same_picture(sought, played[order[i]]), "step %d differs", order[i]);
        CHECK(color_at(sought, 0, 0) >> 16 == (uint32_t)order[i] + 1, "step %d miscounts",
              order[i]);
    }
}

TEST(going_back_starts_from_a_checkpoint) {
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    CHECK(steps_for(t, s, frame_at(60, 16, 8)) == 3601, "it did not start from the start");
    CHECK(steps_for(t, s, frame_at(58.5, 16, 8)) == 30, "no checkpoint near the playhead");
    CHECK(steps_for(t, s, frame_at(20.5, 16, 8)) < 400, "none far from it");
    CHECK(steps_for(t, s, frame_at(60.1, 16, 8)) == 6, "none ahead of it");
}

TEST(a_catch_up_that_is_abandoned_keeps_its_steps) {
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    watcher impatient = {.patience = 25};
    demo_request request = frame_at(1.5, 16, 8);
    request.catch_up = (catch_up_listener){watch, &impatient};
    demo_frame frame;
    CHECK_OK(t, demo_draw(s->studio.demo, &request, &frame, &t->err));
    CHECK(frame.unfinished, "it says that it finished");
    CHECK(steps_for(t, s, request) == 91 - 25, "the steps were lost");
    CHECK(color_at(at(t, s, 1.5), 0, 0) >> 16 == 91, "it miscounts");
}

TEST(adapting_and_rehearsing_leave_the_world_alone) {
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    picture whole = at(t, s, 1.5);
    demo_request small = {1.5, 8, 4, QUALITY_LOW, .simulation_width = 16, .simulation_height = 8};
    CHECK(steps_for(t, s, small) == 0, "a smaller frame started it anew");
    CHECK(color_at(stage_capture(t, s, small), 7, 3) >> 16 == 91,
          "it is not stretched over the frame");
    CHECK(steps_for(t, s, (demo_request){500, 16, 8, .rehearsing = true}) == 0,
          "a rehearsal caught up");
    CHECK(steps_for(t, s, frame_at(1.5, 16, 8)) == 0 && same_picture(at(t, s, 1.5), whole),
          "it changed");
}

TEST(each_row_has_its_own_world_which_runs_on_through_the_next_transition) {
    write_chaos(t, "scenes/a.json", CHAOS("1."), "repeat");
    test_write("demo.timeline", "bpm = 60\na 1\na 2 wipe 1\n");
    stage *s = stage_open(t, ".", "");
    picture both = stage_capture(t, s, frame_at(1.5, 256, 8));
    uint32_t left = color_at(both, 0, 4) >> 16, right = color_at(both, 255, 4) >> 16;
    CHECK(left + right == 31 + 91 && left * right == 31 * 91, "steps %u and %u", left, right);
}

TEST(only_what_a_step_read_starts_it_anew) {
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    production *show = &s->project->show;
    picture plain = at(t, s, 0.5);
    CHECK_OK(t, project_set(s->project, show->rows.items, "tint", "0.5", &t->err));
    CHECK(steps_for(t, s, frame_at(0.5, 16, 8)) == 0, "the Image pass's parameter did");

    // A track that is back at zero by now has still left its mark.
    param_track *track = show->tracks.items;
    while (strcmp(track->name, "a:push") != 0) track++;
    track_set_key(&t->memory, &track->keys, (track_key){0, 0.3f, TRACK_STEP});
    track_set_key(&t->memory, &track->keys, (track_key){2, 0, TRACK_STEP});
    CHECK_OK(t, project_set(s->project, show->rows.items, "tint", "1", &t->err));
    CHECK(!same_picture(at(t, s, 0.5), plain), "a track's past did not");
}

TEST(a_press_is_seen_by_exactly_one_step) {
    write_chaos(t, "a.json", CHAOS("float(iMouse.w > 0.)"), "repeat");
    stage *s = stage_open(t, "a.json", "");
    at(t, s, 0);
    demo_request request = frame_at(0.001, 16, 8); // Too soon for another step.
    request.live = &(live_input){.press_y = 0.5f, .pressed = true};
    stage_capture(t, s, request);
    request.live = &(live_input){.press_y = 0.5f};
    request.seconds = 0.5;
    CHECK(color_at(stage_capture(t, s, request), 0, 0) >> 16 == 1, "it was lost, or repeated");
}

// Returns how many steps the same frame then takes.
static int reload(test *t, stage *s) {
    project *newer = project_open(".", NULL, &t->err);
    CHECK_OK(t, newer && demo_switch(s->studio.demo, &newer->show, &t->err));
    project_close(s->project);
    s->project = newer;
    return steps_for(t, s, frame_at(0.5, 16, 8));
}

TEST(a_changed_shader_wiring_or_picture_starts_it_anew_and_nothing_else_does) {
    write_chaos(t, "scenes/a.json", CHAOS("1."), "repeat");
    test_write("demo.timeline", "a 4\n");
    stage *s = stage_open(t, ".", "");
    at(t, s, 0.5);
    test_write("demo.timeline", "a 4\nfade 4\n");
    CHECK(reload(t, s) == 0, "another row did");
    write_chaos(t, "scenes/a.json", CHAOS("2."), "repeat");
    CHECK(reload(t, s) == 31 && color_at(at(t, s, 0.5), 0, 0) >> 16 == 62, "a shader did not");
    write_chaos(t, "scenes/a.json", CHAOS("2."), "clamp");
    CHECK(reload(t, s) == 31, "a sampler did not");

    TOY_WRITE(t, "scenes/a.json", DIALECT_SITE,
              {"image", SHOW, .inputs = {{"buffer", .what = "A"}}},
              {"buffer",
               CHAOS("texture(iChannel1, p).r * 255."),
               "A",
               {{"buffer", .what = "A"}, {"texture", .what = "x.png"}}});
    for (uint32_t red = 1; red <= 2; red++) {
        column_write(t, "scenes/x.png", (const uint32_t[]){red << 16}, 1);
        CHECK(reload(t, s) == 31 && color_at(at(t, s, 0.5), 0, 0) >> 16 == 31 * red,
              "a picture did not");
    }
}

// ---- A world in C, with no scene round it ----

typedef struct {
    int sum;
    char ballast[1000];
} tally;

static void add_step(const void *state, void *world, const scene_frame *f) {
    ++*(int *)state;
    ((tally *)world)->sum += f->step;
}

static void take_turn(void *turns, const simulation_turn *turn) {
    turn->function(turns, turn->world, &turn->frame);
}

TEST(checkpoints_stay_within_the_budget) {
    static const simulation_desc desc = {sizeof(tally), add_step, add_step};
    write_chaos(t, "a.json", CHAOS("1."), "repeat");
    stage *s = stage_open(t, "a.json", "");
    const production *show = &s->project->show;
    int turns = 0;
    simulation_rules rules = {&desc, &desc, take_turn, &turns};
    simulation_goal goal = {show, show->rows.items, .width = 1, .height = 1};

    // The world and its start take two shares, which leaves from none to three checkpoints.
    for (int shares = 1; shares <= 5; shares++) {
        simulation_store store = {.budget = (size_t)shares * sizeof(tally)};
        int free_seeks = 0; // The first checkpoint is spent on the playhead itself.
        for (int step = 600; step > 0; step -= 60) {
            scene_frame frame = {.step = step};
            int before = turns;
            simulation_reach(&store, s->studio.gfx, &rules, &goal, &frame);
            CHECK(((const tally *)frame.world)->sum == step * (step + 1) / 2, "wrong at step %d",
                  step);
            free_seeks += turns == before;
        }
        CHECK((free_seeks > 0) == (shares > 3), "%d free seeks in %d shares", free_seeks, shares);
        simulations_drop(&store, s->studio.gfx, &desc);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(any_order_of_seeking_gives_the_bytes_of_playing_through),
        RUN(going_back_starts_from_a_checkpoint),
        RUN(a_catch_up_that_is_abandoned_keeps_its_steps),
        RUN(adapting_and_rehearsing_leave_the_world_alone),
        RUN(each_row_has_its_own_world_which_runs_on_through_the_next_transition),
        RUN(only_what_a_step_read_starts_it_anew),
        RUN(a_press_is_seen_by_exactly_one_step),
        RUN(a_changed_shader_wiring_or_picture_starts_it_anew_and_nothing_else_does),
        RUN(checkpoints_stay_within_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
