// The fuzzers' targets, on their samples and on seeded damage to them. See tests/fuzz/run.
#include "fuzz/fuzz.h"

#include "support/repeat.h"
#include "tool/pack/minify.h"
#include <orrery/noise.h>
#include <string.h>

enum { ROUNDS = 100, LONGEST_SPAN = 12 };

static size_t roll(uint32_t *seed, size_t sides) { return (*seed = hash_pcg(*seed)) % sides; }

// Replaces a few bytes with others from the same sample, or with something awkward.
static file_bytes damaged(arena *memory, file_bytes from, uint32_t *seed) {
    static const char *const awkward[] = {"",     "\"",  "\\",          "\n",  "#", "=",
                                          "(",    "}",   "/*",          "-",   ",", "0",
                                          "1e39", "nan", "99999999999", "\xFF"};
    size_t at = roll(seed, from.size), cut = roll(seed, LONGEST_SPAN) % (from.size - at);
    size_t source = roll(seed, from.size), length = roll(seed, LONGEST_SPAN) % (from.size - source);
    const void *patch = from.bytes + source;
    if (roll(seed, 2)) length = strlen(patch = awkward[roll(seed, COUNT_OF(awkward))]);
    file_bytes to = {arena_alloc(memory, from.size + length), from.size - cut + length};
    memcpy(mempcpy(mempcpy(to.bytes, from.bytes, at), patch, length), from.bytes + at + cut,
           from.size - at - cut);
    return to;
}

TEST(every_sample_is_accepted_and_when_damaged_is_sound_or_refused_by_name) {
    const project *fixture = fuzz_fixture(t);
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        name_list samples = folder_tree(
            &t->memory, path_join(&t->memory, ORRERY_DATA "/tests/fuzz/samples", target->name));
        CHECK(samples.count, "%s has no samples", target->name);
        for (int i = 0; i < samples.count; i++) {
            file_bytes sample;
            CHECK_OK(t, file_read(&t->memory, samples.items[i], MEBIBYTE, &sample, &t->err));
            CHECK(fuzz_try(t, fixture, target, sample.bytes, sample.size), "%s is refused",
                  samples.items[i]);
            for (uint32_t round = 0; round < ROUNDS; round++) {
                file_bytes input = sample;
                for (uint32_t k = 0, seed = round; k <= round % 3; k++)
                    input = damaged(&t->memory, input, &seed);
                fuzz_try(t, fixture, target, input.bytes, input.size);
            }
        }
    }
}

TEST(a_range_must_be_one_as_floats) {
    static const char *const faults[][2] = {{"[0, 1e39]", "too large"},
                                            {"[1, 1.00000001]", "empty"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        test_write("a.frag",
                   arena_format(&t->memory, "uniform float k = 1.0; // %s", faults[i][0]));
        assert_null(glsl_load(&t->memory, ".", "a.frag", GLSL_450, &t->err));
        CHECK_CONTAINS(t->err.text, faults[i][1]);
    }
}

TEST(past_its_limits_the_minifier_leaves_a_shader_alone) {
    const char *wide =
        repeat_text(&t->memory, (repetition){"#define A ", "a", "\nvoid main() {"}, 1000);
    const struct {
        repetition text;
        int within, past;
    } all[] = {
        {{"", "float a@;", ""}, 3999, 4000},
        {{"void main() {", "{ float a@; }", "}"}, 4000, 4001},
        {{"struct S {", "float a@;", "};"}, 4000, 4001},
        {{"#define F(a", ", a@", ")\n"}, 63, 64},
        {{wide, "A;", "}"}, 4000, 4200},
    };
    for (int i = 0; i < 2 * COUNT_OF(all); i++) {
        const char *text = arena_format(
            &t->memory, "#version 450\n%s",
            repeat_text(&t->memory, all[i / 2].text, i % 2 ? all[i / 2].past : all[i / 2].within));
        const char *why = minify(&t->memory, &(minify_desc){&text, 1}).left_alone[0];
        CHECK(i % 2 ? why && strstr(why, "the limit of") : !why, "case %d: %s", i,
              why ? why : "minified");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_sample_is_accepted_and_when_damaged_is_sound_or_refused_by_name),
        RUN(a_range_must_be_one_as_floats),
        RUN(past_its_limits_the_minifier_leaves_a_shader_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
