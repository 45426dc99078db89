// The score's text: what it means, and what each fault in it is told.
#include "support/songs.h"

#include "load/file.h"
#include <orrery/noise.h>
#include <stdio.h>
#include <string.h>

// Each note as "ROW:CHANNEL:PITCH ", at 125 BPM and four rows a beat.
static const char *notes_of(test *t, const char *text) {
    music *song = test_score(t, text);
    const note_table *table = music_table(song);
    const char *notes = "";
    for (const music_note *n = table->notes; n < table->notes + table->note_count; n++)
        notes = arena_format(&t->memory, "%s%g:%d:%d ", notes, n->seconds / 0.12, n->channel + 1,
                             n->pitch);
    music_close(song);
    return notes;
}

static const char *notes_of_line(test *t, const char *steps) {
    return notes_of(t, arena_format(&t->memory,
                                    "instrument i note=A2\nphrase up C4 D4\n"
                                    "pattern p beats=2\n1 i %s\norder p\n",
                                    steps));
}

TEST(steps_give_the_notes_that_they_spell) {
    assert_string_equal(notes_of_line(t, "A4:2 C#4 Bb2 C-4 - . bb3"),
                        "0:1:69 2:1:61 3:1:46 4:1:60 7:1:58 ");
    assert_string_equal(notes_of_line(t, "x..o"), "0:1:45 3:1:45 4:1:45 7:1:45 ");
    assert_string_equal(notes_of_line(t, "C4+E4+G4:8"), "0:1:60 0:2:64 0:3:67 ");
    assert_string_equal(notes_of_line(t, "up-12 up+7*2 .:2"),
                        "0:1:48 1:1:50 2:1:67 3:1:69 4:1:67 5:1:69 ");
    assert_string_equal(notes_of_line(t, "step=3 C4*2 roll=2 D4:1 .:1"),
                        "0:1:60 3:1:60 6:1:62 6.5:1:62 ");
}

TEST(a_glide_has_no_onset_unless_it_follows_a_rest) {
    assert_string_equal(notes_of_line(t, "C4:2 ~D4:2 .:2 ~E4:2"), "0:1:60 6:1:64 ");
}

TEST(the_order_transposes_notes_but_not_drums) {
    assert_string_equal(notes_of(t, "order p p+5*2\ninstrument i\n"
                                    "pattern p beats=1\n1 i A4:4\n2 i x...\n"),
                        "0:1:69 0:2:60 4:1:74 4:2:60 8:1:74 8:2:60 ");
}

TEST(a_pattern_like_another_replaces_only_its_own_channels) {
    assert_string_equal(notes_of(t, "instrument i\npattern p beats=1\n1 i C4:4\n2 i E4+G4:4\n"
                                    "pattern q like=p\n3 i B4:4\norder q\n"),
                        "0:1:60 0:3:71 ");
}

TEST(the_table_follows_a_change_of_tempo) {
    music *song = test_score(t, "tempo = 60\nrows_per_beat = 3\ninstrument i\n"
                                "pattern p beats=4\n1 i C4:6 tempo=240 D4:3 E4:3\norder p\n");
    const note_table *table = music_table(song);
    assert_int_equal(table->row_count, 13);
    CHECK_NEAR(table->notes[2].seconds, 2.25, 1e-12); // Two beats of 1 s and one of 0.25 s.
    CHECK_NEAR(table->rows[12].beat, 4, 1e-12);
    assert_int_equal(music_frames(song), 120000);
    music_close(song);
}

TEST(text_from_any_editor_reads_the_same) {
    assert_string_equal(
        notes_of(t, "\xEF\xBB\xBFTempo=125 # fast\r\n\r\nINSTRUMENT\tLead Wave = SAW\r\n"
                    "\tDecay=1\r\nPattern A Beats=8\r\n1\tlead\tc#4:16\r\n"
                    "# the answer\r\n | X:16\r\nORDER a"),
        "0:1:61 16:1:60 ");
}

TEST(each_fault_names_its_line_and_a_way_out) {
    static const char *const faults[][2] = {
        {"tempo = 0", "tempo is 0; keep it from 20 to 400"},
        {"tempo = nan", "not a number"},
        {"temp = 100", "did you mean \"tempo\"?"},
        {"tempo 100", "write tempo = VALUE"},
        {"gain = 2", "gain is set twice"},
        {"rows_per_beat = 5", "choose from 1, 2, 3, 4, 6, 8, 12"},
        {"patern q", "did you mean \"pattern\"?"},
        {"instrument Lead", "defined twice"},
        {"instrument b decai=1", "did you mean \"decay\"?"},
        {"instrument b wave=sawt", "did you mean \"saw\"?"},
        {"instrument b unison=2.5", "make it a whole number"},
        {"instrument b decay=1 like=lead", "put it first"},
        {"phrase c4 D4", "give the phrase another name"},
        {"phrase loop loop", "no note, drum grid or earlier phrase"},
        {"pattern q beats=0", "keep it from 0.25 to 256"},
        {"pattern q beats=1.1", "4.4 rows"},
        {"pattern q like=main beats=0.75", "do not fill"},
        {"2 laed C4", "did you mean \"lead\"?"},
        {"17 lead C4", "keep it from 1 to 16"},
        {"1 lead C4", "channel 1 is used twice"},
        {"15 lead C4+E4+G4", "past channel 16"},
        {"2 lead", "there are no steps"},
        {"2 lead C9", "keep it from C0 to B8"},
        {"2 lead H4", "write one such as C4"},
        {"2 lead C4:0", "keep it from 1 to 1024"},
        {"2 lead C4*3", "3 rows, which do not fill the pattern's 64"},
        {"2 lead C4:15 | C4", "after 15 rows, but a bar has 16"},
        {"2 lead - C4", "write . for a rest"},
        {"2 lead tune+90", "transpose it less"},
        {"2 lead tnue", "did you mean \"tune\"?"},
        {"2 lead tune*1000", "limit of 1024 rows"},
        {"2 lead volum=1 C4", "did you mean \"volume\"?"},
        {"2 lead arp=37 C4", "as in arp=3,7"},
        {"2 lead roll=4 C4", "divides a row's 6 ticks"},
        {"2 lead tempo=0 C4", "keep it from 20 to 400"},
        {"C4 D4", "with | to continue the line above"},
        {"order mian", "did you mean \"main\"?"},
        {"order main-60", "transpose it less"},
        {"order main*1024 main*1024 main*1024 main*1024", "limit of 250000 rows"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        test_write("song.score", arena_format(&t->memory,
                                              "gain = 1\ninstrument lead\nphrase tune C4 D4\n"
                                              "pattern main\n1 lead tune\n%s\norder main\n",
                                              faults[i][0]));
        CHECK(!music_open("song.score", &t->err), "\"%s\" was accepted", faults[i][0]);
        CHECK_CONTAINS(t->err.text, "song.score:6: ");
        CHECK_CONTAINS(t->err.text, faults[i][1]);
    }
}

TEST(an_empty_or_endless_score_is_refused) {
    test_write("song.score", "");
    assert_null(music_open("song.score", &t->err));
    CHECK_CONTAINS(t->err.text, "song.score:1: the score has no order");
    test_write("song.score", "pattern p\norder p*1000");
    assert_null(music_open("song.score", &t->err));
    CHECK_CONTAINS(t->err.text, "song.score:2: the song lasts 128.0 minutes");
}

// The text of the reference's first example.
static char *documented_example(test *t) {
    char *page = file_read_text(&t->memory, ORRERY_DATA "/docs/score.md", MEBIBYTE, &t->err);
    CHECK_OK(t, page);
    char *start = strstr(page, "```\n"), *end = start ? strstr(start + 4, "```") : NULL;
    CHECK(end, "docs/score.md has no example");
    *end = '\0';
    return start + 4;
}

TEST(the_documented_example_plays) {
    music *song = test_score(t, documented_example(t));
    CHECK(recording_peak(test_record(t, song, 2), 0, 2) > 0.1, "it is all but silent");
    music_close(song);
}

TEST(a_mangled_score_plays_in_range_or_is_refused_with_a_line) {
    static const char *const scraps[] = {
        "0", "9",  "99",   "-",   "+",          "*",        ":",          "=",  "|",
        "~", "!",  " ",    "\n",  ".",          "..",       "#",          "\"", "x",
        "",  "e9", "\xFF", "+C8", " tempo=20 ", " roll=6 ", " filter=10 "};
    const char *example = documented_example(t);
    int accepted = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        const char *text = example;
        for (uint32_t edit = 0; edit <= seed % 3; edit++) {
            uint32_t random = hash_pcg(seed * 3 + edit);
            int at = (int)(random % (strlen(text) - 2));
            text = arena_format(&t->memory, "%.*s%s%s", at, text,
                                scraps[hash_pcg(random) % COUNT_OF(scraps)],
                                text + at + (random >> 20) % 3);
        }
        test_write("song.score", text);
        music *song = music_open("song.score", &t->err);
        if (!song) {
            CHECK(strncmp(t->err.text, "song.score:", 11) == 0 && t->err.text[11] != ' ' &&
                      strstr(t->err.text, "; "),
                  "seed %u: %s", seed, t->err.text);
            continue;
        }
        CHECK(recording_peak(test_record(t, song, 0.05), 0, 0.05) <= 1, "seed %u clips", seed);
        const uint8_t *bytes = NULL;
        size_t size = 0;
        if (accepted++ % 4 == 0 && !music_to_module(song, &t->memory, &bytes, &size, &t->err))
            CHECK_CONTAINS(t->err.text, "song.score: a .mod ");
        music_close(song);
    }
    CHECK(accepted > 50, "only %d scores got past the parser to the mixer", accepted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(steps_give_the_notes_that_they_spell),
        RUN(a_glide_has_no_onset_unless_it_follows_a_rest),
        RUN(the_order_transposes_notes_but_not_drums),
        RUN(a_pattern_like_another_replaces_only_its_own_channels),
        RUN(the_table_follows_a_change_of_tempo),
        RUN(text_from_any_editor_reads_the_same),
        RUN(each_fault_names_its_line_and_a_way_out),
        RUN(an_empty_or_endless_score_is_refused),
        RUN(the_documented_example_plays),
        RUN(a_mangled_score_plays_in_range_or_is_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
