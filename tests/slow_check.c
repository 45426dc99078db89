// Every bundled production passes orrery check, whole and at full size.
#include "platform/platform.h"
#include "support/process.h"
#include "support/stage.h"

TEST_EACH_PRODUCTION(the_check_finds_no_fault_and_takes_under_ten_minutes) {
    double start = platform_seconds();
    const process *ended = ORRERY(t, "check", bundled);
    double seconds = platform_seconds() - start;
    print_message("%s took %.0f s:\n%s", bundled, seconds, ended->out);
    CHECK(ended->status == 0, "%s has faults", bundled);
    CHECK(seconds < 600, "%s took too long", bundled);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(the_check_finds_no_fault_and_takes_under_ten_minutes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
