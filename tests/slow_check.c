// Every bundled production passes orrery check, whole and at full size.
#include "support/process.h"
#include "support/stage.h"

TEST_EACH_PRODUCTION(the_check_finds_no_fault) {
    const process *ended = ORRERY(t, "check", bundled);
    CHECK(ended->status == 0, "%s has faults:\n%s", bundled, ended->out);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(the_check_finds_no_fault)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
