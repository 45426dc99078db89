// An installed Orrery works from its own files, under any prefix.
#include "load/file.h"
#include "support/process.h"
#include <string.h>

#define INSTALLED "a prefix/bin/orrery"

static const process *succeeded(const process *ended) {
    CHECK(ended->status == 0, "%s%s", ended->out, ended->err);
    return ended;
}

static void install(test *t) {
    succeeded(COMMAND(t, "cmake", "--install", (TEST_OUTPUT "/.."), "--prefix", "a prefix"));
}

TEST(each_verb_runs_and_opens_nothing_of_the_checkout) {
    static const char *const commands[][8] = {
        {"megademo", "--capture", "a.png", "--time", "5", "--size", "64x36"},
        {"new", "mine"},
        {"render", "mine", "-o", "a.mp4", "--to", "0.1"},
        {"a prefix/share/doc/orrery/examples/vesper", "--native", "--capture", "b.png", "--time=40",
         "--size=64x36"},
        {"check", "mine", "--to", "0.1", "--size", "64x36"},
        {"pack", "wasteland", "-o", "wasteland"},
        {"explain", "mine", "-o", "site", "--size", "64x36"},
    };
    install(t);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *const *words = commands[i];
        // Emscripten compiles by the dozen, and tracing only these calls keeps that quick.
        succeeded(COMMAND(t, "strace", "--seccomp-bpf", "-f", "-e", "trace=openat", "-o", "opened",
                          INSTALLED, words[0], words[1], words[2], words[3], words[4], words[5],
                          words[6]));
        const process *found = COMMAND(t, "grep", "-m1", "-F", (ORRERY_DATA "/"), "opened");
        CHECK(found->status == 1, "%s: %s", words[0], found->out);
    }
    CHECK(file_exists("a.mp4") && file_exists("site/index.html"), "a result is missing");
}

TEST(pkg_config_gives_what_a_scene_needs_to_compile) {
    install(t);
    test_write("scene.c", "#include <orrery/scene.h>\nconst scene_desc scene_x = {\"x\"};\n");
    succeeded(COMMAND(t, "PKG_CONFIG_PATH=a prefix/share/pkgconfig", "bash", "-c",
                      "pkg-config --cflags orrery | xargs cc -fsyntax-only scene.c"));
}

static const char *completions(test *t, const char *before, const char *word) {
    const char *script = "source 'a prefix/share/bash-completion/completions/orrery'; COMP_CWORD=1;"
                         "_orrery \"$@\"; echo \"${COMPREPLY[@]}\"";
    return succeeded(COMMAND(t, "bash", "-c", script, "-", INSTALLED, word, before))->out;
}

TEST(the_shell_completes_verbs_productions_and_options) {
    install(t);
    assert_string_equal(completions(t, "orrery", "e"), "edit explain\n");
    assert_string_equal(completions(t, "orrery", "gub"), "guberniya\n");
    test_write("my-demo/demo.timeline", "");
    assert_string_equal(completions(t, "edit", "m"), "megademo my-demo\n");
    assert_string_equal(completions(t, "--scene", "m"), "\n");
    assert_string_equal(completions(t, "render", "--sa"), "--samples\n");
    assert_string_equal(completions(t, "--quality", "f"), "film\n");
}

TEST(the_manual_page_has_every_option) {
    install(t);
    const char *page =
        succeeded(COMMAND(t, "sed", "s/\\\\-/-/g", "a prefix/share/man/man1/orrery.1"))->out;
    char *options = arena_format(&t->memory, "%s", completions(t, "orrery", "--"));
    int count = 0;
    for (const char *option; (option = strsep(&options, " \n")) && *option; count++)
        CHECK_CONTAINS(page, option);
    CHECK(count > 20, "only %d options were found", count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_verb_runs_and_opens_nothing_of_the_checkout),
        RUN(pkg_config_gives_what_a_scene_needs_to_compile),
        RUN(the_shell_completes_verbs_productions_and_options),
        RUN(the_manual_page_has_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
