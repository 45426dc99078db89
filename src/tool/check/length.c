// The running time, against the rules of Revision and Assembly. Loading counts.
#include "tool/check/inspection.h"

#define LONGEST_DEMO_SECONDS (8 * 60.0)

void check_length(inspection *in, double longest_seconds) {
    const project *p = in->project;
    double limit = longest_seconds > 0 ? longest_seconds : LONGEST_DEMO_SECONDS;
    if (!p->timeline_path || p->show.duration + in->loading_seconds <= limit) return;
    report_add(&in->report, FINDING_LENGTH, (finding_site){.at = {p->timeline_path, 0}},
               "shorten it, or give your party's limit as --longest SECONDS",
               "it runs for %s and loads for %.0f s, and %s %s for both",
               report_time(&in->report, p->show.duration), in->loading_seconds,
               longest_seconds > 0 ? "the limit is" : "parties commonly allow",
               report_time(&in->report, limit));
}
