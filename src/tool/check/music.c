// The music as it is played: clipping, loudness by EBU R128, silence, and where it ends.
#include "tool/check/inspection.h"

#include "load/samples.h"
#include "tool/progress.h"
#include <ebur128.h>
#include <stdlib.h>

// Meters take three samples at full scale for clipping. They may lie a little apart, since
// resampling ripples a flat top.
enum { FULL_SCALE = INT16_MAX - 1, CLIPPED_SAMPLES = 3, CLIPPED_WITHIN_FRAMES = 8 };
enum { SILENT_BELOW = 33, MOST_REPORTED = 10 }; // The first is -60 dBFS.

#define QUIETEST_LUFS (-23.0) // Broadcast's level. Most demos are far louder.
#define LOUDEST_LUFS (-8.0)
#define HIGHEST_PEAK_DBTP (-1.0) // Any higher may clip in a lossy codec.
#define LONG_SECONDS 2.0         // Of silence, or between the two ends, or between two clippings.

static finding_site site_in_music(const inspection *in, int64_t from, int64_t to) {
    return (finding_site){{music_path(in->project->song), 0},
                          .timed = true,
                          .span = {(double)from / MUSIC_RATE, (double)to / MUSIC_RATE}};
}

static bool is_long(int64_t frames) { return (double)frames >= LONG_SECONDS * MUSIC_RATE; }

static void check_loudness(inspection *in, song_samples *samples, int64_t frames) {
    report *r = &in->report;
    ebur128_state *meter = ebur128_init(2, MUSIC_RATE, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
    progress_meter progress = progress_begin("Listening", NULL, (double)frames);
    for (int64_t at = 0; at < frames; at += MUSIC_RATE) {
        int64_t count = frames - at < MUSIC_RATE ? frames - at : MUSIC_RATE;
        samples_make(samples, at + count);
        ebur128_add_frames_short(meter, samples->stereo + 2 * at, (size_t)count);
        progress_tell(&progress, (double)(at + count));
    }
    progress_end(&progress);
    double peaks[2] = {0};
    ebur128_loudness_global(meter, &r->loudness);
    for (unsigned side = 0; side < 2; side++) ebur128_true_peak(meter, side, &peaks[side]);
    ebur128_destroy(&meter);
    r->true_peak = 20 * log10(fmax(peaks[0], peaks[1]));

    finding_site site = {.at = {music_path(in->project->song), 0}};
    if (isfinite(r->loudness) && (r->loudness < QUIETEST_LUFS || r->loudness > LOUDEST_LUFS))
        report_add(
            r, FINDING_LOUDNESS, site,
            "bring it to about -14 LUFS, by gain = in its score or, for a module, in the timeline",
            "the music is %s, at %.1f LUFS", r->loudness < QUIETEST_LUFS ? "quiet" : "loud",
            r->loudness);
    if (r->true_peak > HIGHEST_PEAK_DBTP)
        report_add(r, FINDING_LOUDNESS, site, "keep it under -1 dBTP",
                   "the music peaks at %.1f dBTP, which may clip in a video", r->true_peak);
}

// Whether a run of clipped samples ends at this one.
static bool is_clipped(const int16_t *stereo, int64_t sample) {
    if (abs(stereo[sample]) < FULL_SCALE) return false;
    int count = 0;
    for (int64_t i = sample; i >= 0 && i > sample - 2 * CLIPPED_WITHIN_FRAMES; i -= 2)
        count += abs(stereo[i]) >= FULL_SCALE && (stereo[i] > 0) == (stereo[sample] > 0);
    return count >= CLIPPED_SAMPLES;
}

static void check_clipping(inspection *in, const int16_t *stereo, int64_t frames) {
    int64_t starts[MOST_REPORTED], ends[MOST_REPORTED];
    int count = 0;
    for (int64_t at = 0; at < frames; at++) {
        if (!is_clipped(stereo, 2 * at) && !is_clipped(stereo, 2 * at + 1)) continue;
        if (!count || (count < MOST_REPORTED && is_long(at - ends[count - 1])))
            starts[count++] = at;
        ends[count - 1] = at;
    }
    for (int i = 0; i < count; i++)
        report_add(&in->report, FINDING_CLIPPING, site_in_music(in, starts[i], ends[i]),
                   "lower its level where it is made, or use a limiter there",
                   "the music clips: its peaks are cut flat at full scale");
}

// Returns the frame after the last that can be heard.
static int64_t check_silence(inspection *in, const int16_t *stereo, int64_t frames) {
    int64_t heard = 0;
    for (int64_t at = 0; at < frames; at++) {
        if (abs(stereo[2 * at]) < SILENT_BELOW && abs(stereo[2 * at + 1]) < SILENT_BELOW) continue;
        if (is_long(at - heard))
            report_add(&in->report, FINDING_SILENCE, site_in_music(in, heard, at),
                       "shorten the gap, unless it is meant", "the music is silent for %.1f s",
                       (double)(at - heard) / MUSIC_RATE);
        heard = at + 1;
    }
    if (!heard)
        report_add(&in->report, FINDING_SILENCE, site_in_music(in, 0, frames),
                   "turn it up, or leave it out", "the music is silent throughout");
    return heard;
}

static void check_ending(inspection *in, int64_t heard, int64_t length, int64_t end) {
    if (is_long(end - heard))
        report_add(&in->report, FINDING_MUSIC_END, site_in_music(in, heard, end),
                   "lengthen the music, or shorten the timeline",
                   "the music ends early, %.1f s before the timeline",
                   (double)(end - heard) / MUSIC_RATE);
    else if (is_long(length - end))
        report_add(&in->report, FINDING_MUSIC_END, site_in_music(in, end, end),
                   "shorten the music, or lengthen the timeline",
                   "the music ends late: the timeline cuts off its last %.1f s",
                   (double)(length - end) / MUSIC_RATE);
}

void check_music(inspection *in) {
    const project *p = in->project;
    if (!p->song) return;
    song_samples *samples = music_samples(p->song);
    int64_t length = music_frames(p->song);
    int64_t end = p->timeline_path ? llround(p->show.duration * MUSIC_RATE) : length;
    int64_t frames = end < samples->frames ? end : samples->frames;
    check_loudness(in, samples, frames);
    check_clipping(in, samples->stereo, frames);
    int64_t heard = check_silence(in, samples->stereo, frames);
    if (heard && p->timeline_path) check_ending(in, heard, length, end);
}
