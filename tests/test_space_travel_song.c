// What Space Travel's scenes and listeners rely on in its song.
#include "support/songs.h"

#include <orrery/noise.h>
#include <string.h>

#define BEAT_SECONDS 0.48

enum { BEATS = 624, PHRASE_BEATS = 16 };

// The notes of an instrument from one beat up to another.
static int count_notes(const note_table *table, const char *instrument, double from, double to) {
    int count = 0;
    for (const music_note *n = table->notes; n < table->notes + table->note_count; n++) {
        double beat = n->seconds / BEAT_SECONDS + 1e-6;
        count +=
            beat >= from && beat < to && !strcmp(table->instruments[n->instrument], instrument);
    }
    return count;
}

TEST(the_song_has_the_notes_that_the_scenes_answer) {
    static const char *const names[] = {"kick", "snare", "hat",  "bass",  "lead",
                                        "arp",  "pad",   "bell", "crash", "boom"};
    static const int booms[] = {304, 328, 352, 368, 400};
    static const int bells[][2] = {{48, 96}, {176, 224}, {464, 528}};
    music *song = test_music(t, SPACE_TRAVEL_SONG);
    const note_table *table = music_table(song);
    CHECK_NEAR(table->rows[table->row_count - 1].beat, BEATS, 0);
    assert_int_equal(music_frames(song), 14376960); // 299.52 s.

    for (int i = 0; i < COUNT_OF(names); i++)
        CHECK(count_notes(table, names[i], 0, BEATS), "no %s plays", names[i]);
    for (int ship = 0; ship < 12; ship++)
        assert_int_equal(count_notes(table, "boom", 274 + 2 * ship, 274.01 + 2 * ship), 1);
    for (int i = 0; i < COUNT_OF(booms); i++)
        assert_int_equal(count_notes(table, "boom", booms[i], booms[i] + 0.01), 1);
    assert_int_equal(count_notes(table, "boom", 0, BEATS), 12 + COUNT_OF(booms));
    for (int i = 0; i < COUNT_OF(bells); i++)
        for (int bar = bells[i][0]; bar < bells[i][1]; bar += 4)
            CHECK(count_notes(table, "bell", bar, bar + 4), "no bell in the bar at beat %d", bar);
    for (int bar = 0; bar < 32; bar += 4)
        CHECK(count_notes(table, "snare", 112 + bar, 116 + bar) &&
                  count_notes(table, "snare", 528 + bar, 532 + bar),
              "the corona or the black hole has no snare %d beats in", bar);
    music_close(song);
}

TEST(at_least_24_phrases_have_new_notes) {
    music *song = test_music(t, SPACE_TRAVEL_SONG);
    const note_table *table = music_table(song);
    uint32_t hashes[BEATS / PHRASE_BEATS] = {0};
    for (const music_note *n = table->notes; n < table->notes + table->note_count; n++) {
        uint32_t tick = (uint32_t)lround(n->seconds / BEAT_SECONDS * 24),
                 length = 24 * PHRASE_BEATS;
        if (n->channel >= 4) // A different drum fill does not make a phrase new.
            hashes[tick / length] += hash_pcg(tick % length * 128 + (uint32_t)n->pitch);
    }
    int new_phrases = 0;
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        int first = 0;
        while (hashes[first] != hashes[i]) first++;
        new_phrases += first == i;
    }
    CHECK(new_phrases >= 24, "only %d phrases are new", new_phrases);
    music_close(song);
}

TEST(the_song_has_silence_where_it_should) {
    music *song = test_music(t, SPACE_TRAVEL_SONG);
    double end = BEATS * BEAT_SECONDS;
    recording r = test_record(t, song, end);
    CHECK_NEAR(recording_peak(r, 398 * BEAT_SECONDS, 400 * BEAT_SECONDS), 0, 0);
    CHECK(recording_peak(r, 400 * BEAT_SECONDS, 400.05 * BEAT_SECONDS) > 0.5, "a weak supernova");
    CHECK(recording_peak(r, end - BEAT_SECONDS, end) < 1e-3, "a tail is cut off by the loop");
    music_close(song);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_song_has_the_notes_that_the_scenes_answer),
        RUN(at_least_24_phrases_have_new_notes),
        RUN(the_song_has_silence_where_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
