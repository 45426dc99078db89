#include "tool/progress.h"

#include "platform/platform.h"
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };

#define FIRST_SECONDS 1.0
#define BAR_SECONDS 0.2
#define LINE_SECONDS 5.0

progress_meter progress_begin(const char *doing, const char *units, double total) {
    return (progress_meter){doing, units, .total = total};
}

void progress_tell(progress_meter *meter, double done) {
    bool terminal = isatty(STDERR_FILENO);
    double now = platform_seconds(), share = done / meter->total;
    if (meter->started_at == 0)
        meter->started_at = meter->told_at = now, meter->done_at_start = done;
    double wait = !meter->told ? FIRST_SECONDS : terminal ? BAR_SECONDS : LINE_SECONDS;
    if (now - meter->told_at < wait || done <= meter->done_at_start) return;
    meter->told_at = now;
    meter->told = true;

    fprintf(stderr, "%s%s: ", terminal ? "\r" : "", meter->doing);
    for (int i = 0; terminal && i < BAR_WIDTH; i++)
        fputs(i + 0.5 < share * BAR_WIDTH ? "█" : "░", stderr);
    fprintf(stderr, "%s%d%%", terminal ? " " : "", (int)(100 * share));
    double rate = (done - meter->done_at_start) / (now - meter->started_at);
    if (meter->units)
        fprintf(stderr, ", %.0f/%.0f %s, %.1f a second", done, meter->total, meter->units, rate);
    long left = lround((meter->total - done) / rate);
    fprintf(stderr, ", %ld:%02ld left%s", left / 60, left % 60, terminal ? "\033[K" : "\n");
}

void progress_end(const progress_meter *meter) {
    if (meter->told && isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}
