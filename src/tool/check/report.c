#include "tool/check/report.h"

#include "tool/json.h"
#include "tool/printable.h"
#include <stdarg.h>
#include <string.h>

#define CAVEAT "This is a check, not a certificate: it does not show that a demo is safe to watch."

static const char *const kind_names[FINDING_KINDS] = {
    [FINDING_SHADER] = "shader",
    [FINDING_DRAWING] = "drawing",
    [FINDING_SEEKING] = "seeking",
    [FINDING_NAN] = "nan",
    [FINDING_FLASH] = "flash",
    [FINDING_RED_FLASH] = "red-flash",
    [FINDING_CLIPPING] = "clipping",
    [FINDING_WEB] = "web",
    [FINDING_VENDORS] = "vendors",
    [FINDING_SLOW] = "slow",
    [FINDING_BLACK] = "black",
    [FINDING_FROZEN] = "frozen",
    [FINDING_LOUDNESS] = "loudness",
    [FINDING_SILENCE] = "silence",
    [FINDING_MUSIC_END] = "music-end",
    [FINDING_UNUSED_TRACK] = "unused-track",
    [FINDING_UNUSED_FILE] = "unused-file",
    [FINDING_LENGTH] = "length",
};

// Many shaders may include one faulty file.
static bool is_repeat(const finding *a, const finding *b) {
    return !a->site.timed && a->kind == b->kind && a->site.at.line == b->site.at.line &&
           a->site.at.file && b->site.at.file && strcmp(a->site.at.file, b->site.at.file) == 0 &&
           strcmp(a->cause, b->cause) == 0;
}

void report_add(report *r, finding_kind kind, finding_site site, const char *remedy,
                const char *cause_format, ...) {
    error cause;
    va_list arguments;
    va_start(arguments, cause_format);
    vsnprintf(cause.text, sizeof cause.text, cause_format, arguments);
    va_end(arguments);
    if (kind == FINDING_DRAWING) cause.text[strcspn(cause.text, "\n")] = '\0'; // The first of many.
    if (site.at.file) site.at.file = printable(r->memory, site.at.file);
    finding added = {kind, site, printable(r->memory, cause.text), printable(r->memory, remedy)};
    for (int i = 0; i < r->findings.count; i++)
        if (is_repeat(&added, &r->findings.items[i])) return;

    // In order of kind, and so faults first.
    LIST_PUSH(r->memory, r->findings);
    finding *slot = &r->findings.items[r->findings.count - 1];
    for (; slot > r->findings.items && slot[-1].kind > kind; slot--) *slot = slot[-1];
    *slot = added;
}

int report_faults(const report *r) {
    int count = 0;
    while (count < r->findings.count && r->findings.items[count].kind < FIRST_ADVICE) count++;
    return count;
}

const char *report_time(const report *r, double seconds) {
    long hundredths = lround(100 * seconds);
    return arena_format(r->memory, "%ld:%02ld.%02ld", hundredths / 6000, hundredths / 100 % 60,
                        hundredths % 100);
}

static const char *span_text(const report *r, time_span span) {
    const char *from = report_time(r, span.from), *to = report_time(r, span.to);
    return strcmp(from, to) == 0 ? from : arena_format(r->memory, "%s to %s", from, to);
}

static void print_finding(const report *r, const finding *found) {
    const finding_site *site = &found->site;
    if (site->at.file) printf(site->at.line ? "%s:%d: " : "%s: ", site->at.file, site->at.line);
    printf("%s (%s): ", found->kind < FIRST_ADVICE ? "fault" : "advice", kind_names[found->kind]);
    if (site->timed) printf("%s: ", span_text(r, site->span));
    printf("%s; %s\n", found->cause, found->remedy);
}

void report_print(const report *r, const production *show) {
    for (int i = 0; i < r->findings.count; i++) print_finding(r, &r->findings.items[i]);
    int faults = report_faults(r), advice = r->findings.count - faults;
    printf("%s%s, %s: %d fault%s, %d piece%s of advice.\n", r->findings.count ? "\n" : "",
           printable(r->memory, show->title), span_text(r, r->checked), faults,
           faults == 1 ? "" : "s", advice, advice == 1 ? "" : "s");
    if (isfinite(r->loudness))
        printf("The music is at %.1f LUFS, and peaks at %.1f dBTP.\n", r->loudness, r->true_peak);
    puts(CAVEAT);
}

static void add_span(cJSON *object, time_span span) {
    cJSON_AddItemToObject(object, "from", json_number(span.from));
    cJSON_AddItemToObject(object, "to", json_number(span.to));
}

static void add_finding(cJSON *list, const finding *found) {
    const finding_site *site = &found->site;
    cJSON *object = json_append_object(list);
    cJSON_AddStringToObject(object, "kind", kind_names[found->kind]);
    if (site->at.file) cJSON_AddStringToObject(object, "file", site->at.file);
    if (site->at.line) cJSON_AddNumberToObject(object, "line", site->at.line);
    if (site->timed) add_span(object, site->span);
    if (site->has_pixel) {
        cJSON_AddItemToObject(object, "pixel", cJSON_CreateIntArray((int[]){site->x, site->y}, 2));
        cJSON_AddItemToObject(object, "size",
                              cJSON_CreateIntArray((int[]){site->width, site->height}, 2));
    }
    cJSON_AddStringToObject(object, "cause", found->cause);
    cJSON_AddStringToObject(object, "remedy", found->remedy);
}

void report_print_json(const report *r, const production *show) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "title", printable(r->memory, show->title));
    add_span(root, r->checked);
    cJSON_AddBoolToObject(root, "passed", report_faults(r) == 0);
    cJSON *faults = cJSON_AddArrayToObject(root, "faults");
    cJSON *advice = cJSON_AddArrayToObject(root, "advice");
    for (int i = 0; i < r->findings.count; i++) {
        const finding *found = &r->findings.items[i];
        add_finding(found->kind < FIRST_ADVICE ? faults : advice, found);
    }
    if (isfinite(r->loudness)) {
        cJSON_AddItemToObject(root, "loudness_lufs", json_number(r->loudness));
        cJSON_AddItemToObject(root, "true_peak_dbtp", json_number(r->true_peak));
    }
    cJSON_AddStringToObject(root, "note", CAVEAT);
    json_print(root);
    cJSON_Delete(root);
}
