// Tracker modules, and libopenmpt's playing of an assembled score as the mixer's oracle.
#include "support/songs.h"

#include <math.h>
#include <string.h>

#define ONSET_TOLERANCE 0.002 // Seconds: an eighth of a video frame.

// Pure tones over five octaves with silence between them, and three tempos.
static const char scale[] = "instrument tone attack=0.001 release=0.01\n"
                            "pattern p beats=4\n"
                            "1 tone .. C3:3 . F#3:3 . A4:3 ... \n"
                            "pattern q beats=4\n"
                            "1 tone .. tempo=150 Eb5:3 . B5:3 . tempo=97 G6:3 ...\n"
                            "order p q p+7 q+13\n";

static double onset_near(recording r, double seconds) {
    double threshold = 0.05 * recording_peak(r, seconds, seconds + 0.1);
    int frame = (int)((seconds - 0.03) * MUSIC_RATE);
    while (fabs(recording_at(r, frame)) < threshold) frame++;
    return (double)frame / MUSIC_RATE;
}

static void check_same_notes(const music *song, const music *module) {
    const note_table *ours = music_table(song), *theirs = music_table(module);
    assert_int_equal(ours->row_count, theirs->row_count);
    for (int i = 0; i < ours->row_count; i++) {
        CHECK_NEAR(theirs->rows[i].seconds, ours->rows[i].seconds, ONSET_TOLERANCE);
        CHECK_NEAR(theirs->rows[i].beat, ours->rows[i].beat, 1e-9);
    }
    assert_int_equal(ours->note_count, theirs->note_count);
    int transposed[31] = {0}; // A sample's notes all differ from the score's by the same interval.
    for (int i = 0; i < ours->note_count; i++) {
        const music_note *a = &ours->notes[i], *b = &theirs->notes[i];
        CHECK_NEAR(b->seconds, a->seconds, ONSET_TOLERANCE);
        assert_int_equal(a->channel, b->channel);
        assert_string_equal(ours->instruments[a->instrument], theirs->instruments[b->instrument]);
        if (!transposed[b->instrument]) transposed[b->instrument] = 1000 + a->pitch - b->pitch;
        assert_int_equal(transposed[b->instrument], 1000 + a->pitch - b->pitch);
    }
}

TEST(the_mixer_and_libopenmpt_play_the_same_pitches_at_the_same_times) {
    music *song = test_score(t, scale), *module = test_as_module(t, song);
    check_same_notes(song, module);
    recording ours = test_record(t, song, 9), theirs = test_record(t, module, 9);
    const note_table *table = music_table(song);
    assert_int_equal(table->note_count, 12);
    for (const music_note *n = table->notes; n < table->notes + table->note_count; n++) {
        double at = n->seconds;
        CHECK_NEAR(onset_near(ours, at), at, ONSET_TOLERANCE);
        CHECK_NEAR(onset_near(theirs, at), onset_near(ours, at), ONSET_TOLERANCE);
        CHECK_NEAR(recording_pitch(ours, at + 0.05, at + 0.25), n->pitch, 0.001);
        // ProTracker's periods are up to 6 cents from equal temperament.
        CHECK_NEAR(recording_pitch(theirs, at + 0.05, at + 0.25), n->pitch, 0.07);
    }
    music_close(song);
    music_close(module);
}

TEST(a_module_keeps_glides_arpeggios_long_notes_and_hushes) {
    music *song = test_score(t, "instrument tone\npattern p beats=32\n"
                                "1 tone A5:4 ~E6:4 arp=4,7 A5:8 arp=0 volume=1..0.5 E6:112\n"
                                "2 tone .:112 !:16\norder p\n");
    music *module = test_as_module(t, song);
    recording r = test_record(t, module, 15);
    CHECK_NEAR(recording_pitch(r, 0.65, 0.95), 88, 0.07); // As above.
    CHECK_NEAR(recording_pitch(r, 0.983, 0.998), 85, 0.1);
    CHECK_NEAR(recording_pitch(r, 12.5, 12.6), 88, 0.07); // A sample holds about 5 s of this.
    CHECK(recording_peak(r, 13.5, 15) < 1e-3, "the note outlives the hush");
    music_close(song);
    music_close(module);
}

TEST(space_travel_has_the_same_notes_as_a_score_and_as_a_module) {
    music *song = test_music(t, SPACE_TRAVEL_SONG), *module = test_as_module(t, song);
    check_same_notes(song, module);
    music_close(song);
    music_close(module);
}

static void check_does_not_fit(test *t, const char *text, const char *reason) {
    music *song = test_score(t, text);
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_false(music_to_module(song, &t->memory, &bytes, &size, &t->err));
    CHECK_CONTAINS(t->err.text, reason);
    music_close(song);
}

TEST(a_score_that_a_module_cannot_hold_says_why) {
    check_does_not_fit(t, "tempo = 99.5\npattern p\norder p", "cannot hold the tempo 99.5");
    check_does_not_fit(t, "pattern p\norder p*129", "holds 8192 rows and this score has 8256");
    const char *text = "pattern p\n";
    for (int i = 1; i <= 11; i++)
        text = arena_format(&t->memory, "instrument i%d\n%s%d i%d C0 C4 C8 .\n", i, text, i, i);
    check_does_not_fit(t, arena_format(&t->memory, "%sorder p", text), "holds 31 samples");
}

// ---- Other formats, each with one pattern of eight rows at 6 ticks of 20 ms ----

static void put_bytes(uint8_t *file, int at, const char *bytes, size_t count) {
    memcpy(file + at, bytes, count);
}
#define PUT(file, at, literal) put_bytes(file, at, literal, sizeof(literal) - 1)

static void check_onsets(test *t, const char *path, const double *seconds, int count) {
    music *module = test_music(t, path);
    const note_table *table = music_table(module);
    assert_int_equal(table->note_count, count);
    for (int i = 0; i < count; i++) {
        CHECK_NEAR(table->notes[i].seconds, seconds[i], ONSET_TOLERANCE);
        assert_int_equal(table->notes[i].pitch, 60);
        assert_string_equal(table->instruments[table->notes[i].instrument], "bell");
    }
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_false(music_to_module(module, &t->memory, &bytes, &size, &t->err));
    CHECK_CONTAINS(t->err.text, "write a .wav instead");
    music_close(module);
}

TEST(the_scan_knows_fasttrackers_delays_retriggers_and_glides) {
    uint8_t file[1024] = {0};
    PUT(file, 0, "Extended Module: ");
    PUT(file, 37, "\x1A");
    // Version, header size, orders, restart, channels, patterns, instruments, flags, speed, tempo.
    PUT(file, 58, "\x04\x01\x14\x01\0\0\1\0\0\0\1\0\1\0\1\0\1\0\6\0\x7D\0");
    PUT(file, 336, "\x09\0\0\0\0\x08\0\x28\0"); // The pattern's header.
    PUT(file, 345,                              // Note, instrument, volume, effect, parameter.
        "\x31\1\0\0\0"
        "\x31\0\0\x0E\xD2" // Delayed by two ticks, with the instrument remembered.
        "\x33\1\0\3\4"     // Three kinds of glide.
        "\x33\1\0\5\1"
        "\x33\1\xF4\0\0"
        "\x61\0\0\0\0"                                // A note-off.
        "\x31\1\0\x1B\3");                            // Struck again after three ticks.
    PUT(file, 385, "\x07\1\0\0bell");                 // The instrument's size and name.
    PUT(file, 385 + 27, "\1\0\x28");                  // It has one sample.
    PUT(file, 648, "\x40\0\0\0\0\0\0\0\0\0\0\0\x40"); // Its length and volume.
    PUT(file, 688, "\x40");
    test_write_bytes("song.xm", file, sizeof file);
    check_onsets(t, "song.xm", (double[]){0, 0.16, 0.72, 0.78}, 4);
}

TEST(the_scan_knows_scream_trackers_delays_and_glides) {
    uint8_t file[1024] = {0};
    // Type, orders, samples, patterns, flags, tracker, format, tag, volume, speed, tempo.
    PUT(file, 28, "\x1A\x10\0\0\2\0\1\0\1\0\0\0\x20\x13\2\0SCRM\x40\6\x7D\x30");
    memset(file + 65, 0xFF, 31);         // Only the first channel is on.
    PUT(file, 96, "\0\xFF\x07\0\x0C\0"); // The order, and where the sample and the pattern are.
    // The sample's type, where its data are, its length and its volume; then its name.
    PUT(file, 112, "\1\0\0\0\0\0\0\0\0\0\0\0\0\0\x20\0\x40\0\0\0\0\0\0\0\0\0\0\0\x40");
    PUT(file, 112 + 48, "bell");
    PUT(file, 192,
        "\x60\0"
        "\xA0\x40\1\x13\xD3\0" // Delayed by three ticks.
        "\xA0\x42\1\x07\4\0"   // A glide.
        "\x20\x40\1\0");
    test_write_bytes("song.s3m", file, sizeof file);
    check_onsets(t, "song.s3m", (double[]){0.06, 0.24}, 2);
}

TEST(a_module_is_exported_as_it_came_and_refused_when_cut_short) {
    music *song = test_score(t, scale), *module = test_as_module(t, song);
    const uint8_t *assembled = NULL, *exported = NULL;
    size_t size = 0, exported_size = 0;
    CHECK_OK(t, music_to_module(song, &t->memory, &assembled, &size, &t->err));
    CHECK_OK(t, music_to_module(module, &t->memory, &exported, &exported_size, &t->err));
    assert_int_equal(size, exported_size);
    assert_memory_equal(assembled, exported, size);
    assert_memory_equal(assembled + 1080, "4CHN", 4);

    for (size_t kept = 0; kept < 1000; kept += 333) {
        test_write_bytes("cut.mod", assembled, kept);
        assert_null(music_open("cut.mod", &t->err));
        CHECK_CONTAINS(t->err.text, "cut.mod: this is not a tracker module, or it is damaged");
    }
    test_write_bytes("cut.mod", assembled, 1084 + 1024); // The header and the one pattern.
    assert_null(music_open("cut.mod", &t->err));
    CHECK_CONTAINS(t->err.text, "cut.mod: the module is silent, and may be cut short");
    music_close(song);
    music_close(module);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_mixer_and_libopenmpt_play_the_same_pitches_at_the_same_times),
        RUN(a_module_keeps_glides_arpeggios_long_notes_and_hushes),
        RUN(space_travel_has_the_same_notes_as_a_score_and_as_a_module),
        RUN(a_score_that_a_module_cannot_hold_says_why),
        RUN(the_scan_knows_fasttrackers_delays_retriggers_and_glides),
        RUN(the_scan_knows_scream_trackers_delays_and_glides),
        RUN(a_module_is_exported_as_it_came_and_refused_when_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
