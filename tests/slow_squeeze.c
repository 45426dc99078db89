// The Windows side of the compressor of executables, under Wine.
#include "support/payloads.h"
#include "support/process.h"
#include <orrery/noise.h>
#include <string.h>

// Uses three libraries and zeroed memory, then writes out the file that it was built with.
static const char mirror[] =
    "#include <math.h>\n#include <windows.h>\n"
    "extern char payload[], payload_end[];\n"
    "__asm__(\".data; payload: .incbin \\\"payload\\\"; payload_end: .text\");\n"
    "static volatile char zeros[1 << 22];\n"
    "void start(void) {\n"
    "    char line[999];\n"
    "    DWORD size = wsprintfA(line, \"%s %d\", GetCommandLineA(),\n"
    "                           (int)(1000 * tan(1.0 + zeros[sizeof zeros - 1])));\n"
    "    WriteFile(GetStdHandle(STD_ERROR_HANDLE), line, size, &size, NULL);\n"
    "    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), payload, payload_end - payload, &size, NULL);\n"
    "    ExitProcess(7);\n"
    "}\n";

static file_bytes compile_mirror(test *t, file_bytes payload, const char *option) {
    test_write("mirror.c", mirror);
    test_write_bytes("payload", payload.bytes, payload.size);
    const process *cc = COMMAND(t, "x86_64-w64-mingw32-gcc", "-Os", "-s", "-nostartfiles",
                                "-estart", option, "mirror.c", "-o", "mirror.exe");
    CHECK(cc->status == 0, "%s", cc->err);
    return payload_read(t, "mirror.exe");
}

TEST(a_program_runs_with_its_bytes_imports_and_arguments) {
    const char *prefix = arena_format(&t->memory, "WINEPREFIX=%s/wine", t->folder);
    const char *const bases[] = {"-Wl,--image-base=0x140000000", "-Wl,--image-base=0x400000"};
    for (uint32_t seed = 0; seed < 6; seed++) {
        file_bytes payload = payload_mixed(t, seed);
        const char *name = arena_format(&t->memory, "small%u.exe", seed);
        payload_squeeze(t, compile_mirror(t, payload, bases[seed % 2]), name);
        const process *run = COMMAND(t, prefix, "DISPLAY=", "WINEDEBUG=-all",
                                     "WINEDLLOVERRIDES=mscoree,mshtml=", "wine", name, "--window");
        assert_int_equal(run->status, 7);
        CHECK_CONTAINS(run->err, " --window 1557");
        file_bytes back = payload_read(t, run->out_path);
        assert_int_equal(back.size, payload.size);
        assert_memory_equal(back.bytes, payload.bytes, payload.size);
    }
    COMMAND(t, prefix, "wineserver", "--wait");
}

TEST(a_base_with_no_room_below_it_is_refused) {
    file_bytes exe = compile_mirror(t, payload_mixed(t, 0), "-Wl,--image-base=0x10000");
    CHECK(!squeeze(&t->memory, exe.bytes, exe.size, &(squeezed){0}, &t->err), "it was accepted");
    CHECK_CONTAINS(t->err.text, "--image-base");
}

TEST(a_program_that_is_cut_short_is_refused) {
    file_bytes exe = compile_mirror(t, payload_mixed(t, 0), "-w");
    for (uint32_t seed = 0; seed < 100; seed++) {
        size_t size = hash_pcg(seed) % (seed % 2 ? 600 : exe.size - 512);
        CHECK(!squeeze(&t->memory, arena_copy(&t->memory, exe.bytes, size), size, &(squeezed){0},
                       &(error){0}),
              "%zu bytes were accepted", size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_program_runs_with_its_bytes_imports_and_arguments),
        RUN(a_base_with_no_room_below_it_is_refused),
        RUN(a_program_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
