// What a check has found, and its two printed forms.
#pragma once

#include "engine/shutter.h"

typedef enum {
    FINDING_SHADER,
    FINDING_DRAWING,
    FINDING_SEEKING,
    FINDING_NAN,
    FINDING_FLASH,
    FINDING_RED_FLASH,
    FINDING_CLIPPING,
    FIRST_ADVICE, // All before are faults.
    FINDING_WEB = FIRST_ADVICE,
    FINDING_VENDORS,
    FINDING_SLOW,
    FINDING_BLACK,
    FINDING_FROZEN,
    FINDING_LOUDNESS,
    FINDING_SILENCE,
    FINDING_MUSIC_END,
    FINDING_UNUSED_TRACK,
    FINDING_UNUSED_FILE,
    FINDING_LENGTH,
    FINDING_KINDS,
} finding_kind;

// Where and when. Each part is optional.
typedef struct {
    place at;
    bool timed, has_pixel;
    time_span span;
    int x, y, width, height; // As a shader counts them, from the bottom left of such a frame.
} finding_site;

typedef struct {
    finding_kind kind;
    finding_site site;
    const char *cause, *remedy;
} finding;

typedef struct {
    arena *memory;
    LIST(finding) findings;
    time_span checked;          // The stretch whose frames are examined.
    double loudness, true_peak; // LUFS and dBTP. The first is not finite if nothing is heard.
} report;

// All text is copied and made printable. A finding that is there already is not added again.
void report_add(report *r, finding_kind kind, finding_site site, const char *remedy,
                const char *cause_format, ...) __attribute__((format(printf, 5, 6)));

int report_faults(const report *r);

const char *report_time(const report *r, double seconds); // As --time takes it: 2:50.88.

void report_print(const report *r, const production *show);
void report_print_json(const report *r, const production *show);
