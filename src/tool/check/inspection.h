// One run of `orrery check`, and its parts, which have a file each. They add what they find to the
// report. False means that one could not do its work.
#pragma once

#include "load/project.h"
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
    studio studio;
    double loading_seconds;
    LIST(spoilt_output) spoilt;
} inspection;

// ---- sweep.c: every frame, small, drawn once for all the checks that need it ----

enum { SWEEP_ROWS = 162 };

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

// Both are optional: the hash of the frame's bytes, and its cells. Watches for NaN and infinity.
bool sweep_draw(inspection *in, demo_request request, uint64_t *hash, cell_frame *cells,
                error *err);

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
typedef struct {
    inspection *in;
    double seconds; // Of the one frame that it watches.
    bool spoilt;
} finite_watch;

output_watcher finite_watcher(finite_watch *watch);
void check_finite(inspection *in); // Reports what the watchers saw.

// The first pixel of a texture that is NaN or infinite in red, green or blue.
typedef struct {
    bool found, is_nan;
    int x, y;
} spoilt_pixel;

spoilt_pixel spoilt_pixel_of(gfx_context *gfx, gfx_texture texture);

// flashes.c. The first adds a frame to the stretches, if `meter` says that it ends too many
// flashes.
void flashes_note(arena *memory, frame_span_list *spans, const flash_meter *meter, flash_kind kind,
                  int frame);
bool check_flashes(inspection *in, const sweep *seen, error *err);

bool check_seeking(inspection *in, const sweep *seen, error *err);
bool check_speed(inspection *in, const sweep *seen, error *err);

// ---- The rest, which draw nothing ----

bool check_shaders(inspection *in, error *err);
void check_vendors(inspection *in, const glsl_shader *shader);
void check_music(inspection *in);
void check_unused(inspection *in);
void check_length(inspection *in, double longest_seconds); // Zero for the usual limit.
