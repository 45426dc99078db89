// One run of `orrery check`, and its parts, which have a file each. They add what they find to the
// report. False means that one could not do its work.
#pragma once

#include "load/project.h"
#include "tool/check/crew.h"
#include "tool/check/flash_meter.h"
#include "tool/check/report.h"
#include "tool/studio.h"

// A scene or transition that has given NaN or infinity.
typedef struct {
    const module *drawn;
    finding_site site; // Its first such pixel, and the time up to its last.
    bool is_nan;
} spoilt_output;

typedef struct {
    arena *memory;
    project *project;
    report report;
    demo_request full; // The size and quality that the audience sees.
    int sweep_rows;    // How high its frames are.
    studio studio;     // For what is timed.
    crew crew;         // For all other frames.
    double loading_seconds;
    LIST(spoilt_output) spoilt;
} inspection;

// ---- sweep.c: every frame, small, drawn once for all the checks that need it ----

enum { SMALL_ROWS = 162, MIDDLE_ROWS = 432 };

// Frames are counted from the start of the stretch that is checked. If that is the whole
// production, they go on round the loop.
typedef struct {
    int from, to; // The second is excluded.
} frame_span;

typedef LIST(frame_span) frame_span_list;

typedef struct {
    int frames;       // Up to the end of the stretch. For each of them:
    uint64_t *hashes; // of its bytes,
    float *costs;     // and the seconds that it took.
    frame_span_list flashing[FLASH_KINDS];
} sweep;

bool sweep_run(inspection *in, sweep *seen, error *err);

double sweep_clock(const inspection *in, int frame); // Seconds, which go on rising after the end.

// At most `rows` high, in the shape of the full frame.
demo_request sweep_request(const inspection *in, int frame, int rows);

// As crew_draw. It also shows progress, and notes NaN and infinity.
bool sweep_draw(inspection *in, const char *doing, request_list requests, sighting_viewer see,
                void *user, error *err);

finding_site site_in_timeline(const inspection *in, time_span span); // At the row that is playing.

// ---- Pictures ----

// stillness.c: black and frozen stretches. Zeroed, it is ready for the first frame.
typedef struct {
    cell_frame first; // Of those that have looked alike.
    time_span alike, black;
    bool started;
} stillness;

void stillness_see(stillness *still, inspection *in, const cell_frame *cells, double seconds);
void stillness_end(stillness *still, inspection *in);

// finite.c
void finite_note(inspection *in, const sighting *seen);
void check_finite(inspection *in); // Reports what was noted.

// flashes.c. The first adds a frame to the stretches, if `meter` says that it breaks the rule.
void flashes_note(arena *memory, frame_span_list *stretches, const flash_meter *meter,
                  flash_kind kind, int frame);
bool check_flashes(inspection *in, const sweep *seen, error *err);

bool check_seeking(inspection *in, const sweep *seen, error *err);
bool check_speed(inspection *in, const sweep *seen, error *err);

// ---- The rest, which draw nothing ----

bool check_shaders(inspection *in, error *err);
void check_vendors(inspection *in, const glsl_shader *shader);
void check_music(inspection *in);
void check_unused(inspection *in);
void check_length(inspection *in, double longest_seconds); // Zero for the usual limit.
