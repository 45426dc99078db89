// Every bundled shader, minified: it is still valid in both dialects, and draws the same bytes.
#include "load/file.h"
#include "support/minified.h"

TEST_EACH_PRODUCTION(every_minified_shader_passes_glslang_in_both_dialects) {
    const char *folder = path_join(&t->memory, orrery_data.productions, bundled);
    check_minified_is_valid(t, folder, GLSL_450);
    check_minified_is_valid(t, folder, GLSL_ES_300);
}

TEST_EACH_PRODUCTION(every_row_draws_the_same_bytes) {
    check_minified_draws_the_same(t, bundled, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_minified_shader_passes_glslang_in_both_dialects),
        RUN(every_row_draws_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
