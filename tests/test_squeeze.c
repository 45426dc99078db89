// The compressor of executables, checked by running what it makes. Windows is in slow_squeeze.c.
#include "support/payloads.h"
#include "support/process.h"
#include <string.h>

enum { LARGEST_UNPACKER = 3400 };

// Says what it was given, or with no arguments writes out its own file.
static const char mirror[] =
    "#include <stdio.h>\n#include <stdlib.h>\n"
    "int main(int count, char **words) {\n"
    "    for (int i = 0; count > 1 && i < count; i++) printf(\"%s|\", words[i]);\n"
    "    if (count > 1) return puts(getenv(\"GREETING\")), 7;\n"
    "    FILE *self = fopen(\"/proc/self/exe\", \"rb\");\n"
    "    for (int c; (c = getc(self)) != EOF;) putchar(c);\n"
    "}\n";

static file_bytes compile_mirror(test *t) {
    test_write("mirror.c", mirror);
    const process *cc = COMMAND(t, "cc", "-Os", "-s", "mirror.c", "-o", "mirror");
    CHECK(cc->status == 0, "%s", cc->err);
    return payload_read(t, "mirror");
}

static file_bytes lengthened(test *t, file_bytes file, size_t more) {
    file_bytes longer = {arena_alloc(&t->memory, file.size + more), file.size + more};
    memcpy(longer.bytes, file.bytes, file.size);
    return longer;
}

static squeezed check_round_trip(test *t, file_bytes executable, uint32_t seed) {
    const char *path = arena_format(&t->memory, "./small%u", seed);
    squeezed small = payload_squeeze(t, executable, path);
    file_bytes back = payload_read(t, COMMAND(t, path)->out_path);
    CHECK(back.size == executable.size && memcmp(back.bytes, executable.bytes, back.size) == 0,
          "seed %u: %zu bytes came back as %zu others", seed, executable.size, back.size);
    return small;
}

static double bytes_spent(squeezed small, size_t from, size_t to) {
    double bits = 0;
    for (size_t i = from; i < to; i++) bits += small.bits[i];
    return bits / 8;
}

TEST(any_bytes_come_back_as_they_were) {
    file_bytes program = compile_mirror(t);
    for (uint32_t seed = 0; seed < 8; seed++) {
        file_bytes payload = payload_mixed(t, seed), both = lengthened(t, program, payload.size);
        memcpy(both.bytes + program.size, payload.bytes, payload.size);
        check_round_trip(t, both, seed);
    }
}

TEST(code_may_end_anywhere_in_a_call) {
    file_bytes program = compile_mirror(t);
    for (uint32_t more = 1000; more < 1005; more++) {
        file_bytes both = lengthened(t, program, more);
        memset(both.bytes + program.size, 0xE8, more);
        check_round_trip(t, both, more);
    }
}

TEST(the_program_keeps_its_arguments_environment_and_status_and_leaves_nothing) {
    payload_squeeze(t, compile_mirror(t), "disc/demo");
    const process *run =
        COMMAND(t, "GREETING=hello", "TMPDIR=disc", "disc/demo", "--time", "a b", "");
    assert_string_equal(run->out, "disc/demo|--time|a b||hello\n");
    assert_int_equal(run->status, 7);
    assert_string_equal(COMMAND(t, "ls", "-A", "disc")->out, "demo\n");
}

TEST(the_same_input_gives_the_same_bytes) {
    file_bytes program = compile_mirror(t);
    squeezed a = payload_squeeze(t, program, "a"), b = payload_squeeze(t, program, "b");
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.bytes, b.bytes, a.size);
}

TEST(noise_is_stored_and_each_stretch_is_charged_what_it_cost) {
    enum { NOISY = 2 * MEBIBYTE, PLAIN = 20000 };
    file_bytes program = compile_mirror(t), all = lengthened(t, program, NOISY + PLAIN);
    size_t middle = program.size + NOISY;
    payload_fill(all.bytes, program.size, middle, NOISE, 1);
    squeezed small = check_round_trip(t, all, 0);

    size_t stored = 0;
    for (size_t i = program.size; i < middle; i++) stored += small.bits[i] == 8;
    CHECK(stored > NOISY - 8192, "only %zu bytes were stored",
          stored); // But for a block at each end.
    CHECK(bytes_spent(small, middle, all.size) < 50, "the zeros were dear");
    double unpacker = (double)small.size - bytes_spent(small, 0, all.size);
    CHECK(unpacker > 1000 && unpacker < LARGEST_UNPACKER, "%.0f bytes are left over", unpacker);
}

TEST(real_code_comes_out_far_smaller_than_with_xz) {
    file_bytes program = payload_read(t, "/bin/ls");
    size_t ours = payload_squeeze(t, program, "ls").size;
    size_t theirs = payload_read(t, COMMAND(t, "xz", "-9ec", "/bin/ls")->out_path).size;
    CHECK(ours < theirs * 9 / 10, "%zu bytes against %zu", ours, theirs);
    assert_string_equal(COMMAND(t, "./ls", "ls")->out, "ls\n");
}

TEST(what_is_not_an_executable_is_refused) {
    const char *const files[] = {"", "M", "MZ", "\177ELF", "#!/bin/sh\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        error err = {0};
        CHECK(
            !squeeze(&t->memory, (const uint8_t *)files[i], strlen(files[i]), &(squeezed){0}, &err),
            "file %d was accepted", i);
        CHECK_CONTAINS(err.text, "not an x86-64 executable");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(any_bytes_come_back_as_they_were),
        RUN(code_may_end_anywhere_in_a_call),
        RUN(the_program_keeps_its_arguments_environment_and_status_and_leaves_nothing),
        RUN(the_same_input_gives_the_same_bytes),
        RUN(noise_is_stored_and_each_stretch_is_charged_what_it_cost),
        RUN(real_code_comes_out_far_smaller_than_with_xz),
        RUN(what_is_not_an_executable_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
