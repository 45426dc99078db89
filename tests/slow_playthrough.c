// All of Space Travel in a window, in real time, with its sound recorded.
#include "support/desktop.h"
#include "support/recording.h"
#include <math.h>

TEST(space_travel_plays_to_its_end_with_its_music) {
    desktop d = desktop_open(t);
    PLAY(t, &d, "--size", "640x360");
    CHECK(process_wait(t, d.player)->status == 0, "%s", d.player->err);

    stretch_list heard = recording_read(t, RECORDING, "space-travel");
    double first = INFINITY, reached = 0, total = 0;
    for (int i = 0; i < heard.count; i++) {
        if (heard.items[i].from < 0) continue;
        CHECK(heard.items[i].from > reached - 0.2, "the music went back at %g s", reached);
        first = fmin(first, heard.items[i].from);
        reached = heard.items[i].to;
        total += heard.items[i].to - heard.items[i].from;
    }
    print_message("Heard %.2f s in %d stretches, from %.2f to %.2f s\n", total, heard.count, first,
                  reached);
    CHECK(first < 0.2 && reached > 298.5, "the start or the end is missing");
    // The recorder falls behind on a busy machine, and the music then skips to keep in time.
    CHECK(total > 240, "most of it is missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(space_travel_plays_to_its_end_with_its_music)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
