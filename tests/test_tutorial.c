// The tutorial's commands, run as they are written, its example, and `orrery new`.
#include "load/file.h"
#include "support/desktop.h"
#include "support/imports.h"
#include <string.h>

// Stands in for the person: where a window opens, it waits until that shows the demo, and quits.
static const char person[] =
    "orrery() {\n"
    "    case \"$*\" in edit*|*--fullscreen) ;; *) \"$PROGRAM\" \"$@\"; return ;; esac\n"
    "    \"$PROGRAM\" \"$@\" &\n"
    "    until xdotool getactivewindow getwindowname | grep -q aurora; do kill -0 $!; sleep 0.1; "
    "done\n"
    "    xdotool key Escape\n"
    "    wait $!\n"
    "}\n";

TEST(every_command_of_the_tutorial_works) {
    const char *script = person, *rest = test_read(t, ORRERY_DATA "/docs/tutorial.md");
    while ((rest = strstr(rest, "```sh\n")) != NULL) {
        rest += strlen("```sh\n");
        script =
            arena_format(&t->memory, "%s%.*s", script, (int)(strstr(rest, "```") - rest), rest);
    }
    desktop d = desktop_open(t);
    const process *run = COMMAND(t, d.display, "SDL_AUDIODRIVER=dummy", ("PROGRAM=" ORRERY_PROGRAM),
                                 "bash", "-ec", script);
    CHECK(run->status == 0, "%s", run->err);
    CHECK(file_exists("poster.png") && file_exists("sheet.png"), "a picture is missing");
    CHECK_CONTAINS(ORRERY(t, "list", "my-demo")->out, "tunnel: 16 beats from 34.29 s");
}

TEST(the_example_draws_each_row_with_nothing_missing) {
    stage *s = stage_open_native(t, ORRERY_DATA "/examples/vesper");
    CHECK(!s->project->notices.count, "%s", s->project->notices.items[0]);
    CHECK(s->project->show.tracks.count > 0, "Rocket moves nothing");
    const char *instants[] = {"1", "arcade+4", "armillary+4"};
    for (int i = 0; i < COUNT_OF(instants); i++) {
        picture shot = stage_capture(t, s, frame_at(stage_seconds(t, s, instants[i]), 96, 54));
        int brightest = 0;
        for (int k = 0; k < 96 * 54; k++)
            brightest = max_int(brightest, (int)(color_at(shot, k % 96, k / 96) >> 16));
        CHECK(brightest > 128, "%s is dark", instants[i]);
    }
}

TEST(new_goes_beside_what_is_there_and_over_nothing) {
    test_write("my demo/tune.xm", "Mine.");
    CHECK(ORRERY(t, "new", "my demo")->status == 0 && ORRERY(t, "list", "my demo")->status == 0,
          "it made no production");

    test_write("other/scenes/planets.frag", "Mine.");
    const process *refused = ORRERY(t, "new", "other");
    CHECK(refused->status == 1, "status %d", refused->status);
    CHECK_CONTAINS(refused->err, "other/scenes/planets.frag");
    assert_string_equal(COMMAND(t, "grep", "-r", "", "other")->out,
                        "other/scenes/planets.frag:Mine.\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(every_command_of_the_tutorial_works),
                                       RUN(the_example_draws_each_row_with_nothing_missing),
                                       RUN(new_goes_beside_what_is_there_and_over_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
