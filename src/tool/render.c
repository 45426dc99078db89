// orrery render: the production's sound as a WAV file, or its score as a ProTracker module.
#include "tool/verbs.h"

#include "load/file.h"
#include "load/instant.h"
#include "load/samples.h"
#include "tool/output.h"
#include <sndfile.h>
#include <string.h>

static bool write_module(project *p, const char *path, error *err) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    return music_to_module(p->song, &p->memory, &bytes, &size, err) &&
           output_write(path, bytes, size, err);
}

static bool write_wav(const int16_t *stereo, int64_t frames, const char *path, error *err) {
    output_file file;
    if (!output_begin(&file, path, err)) return false;
    SF_INFO format = {
        .samplerate = MUSIC_RATE, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *sound = sf_open_fd(fileno(file.stream), SFM_WRITE, &format, SF_FALSE);
    bool complete = sound && sf_writef_short(sound, stereo, frames) == frames;
    return output_finish(&file, sound && sf_close(sound) == 0 && complete, err);
}

bool verb_render(project *p, const options *o, error *err) {
    if (!p->song)
        return FAIL(err, "%s has no music; add music = FILE to its timeline", p->show.title);
    if (!output_check(o->output, err)) return false;
    if (path_has_extension(o->output, ".mod")) return write_module(p, o->output, err);

    double from = 0, to = p->show.duration;
    if (o->from && !instant_parse(&p->show, o->from, "--from", &from, err)) return false;
    if (o->to && !instant_parse(&p->show, o->to, "--to", &to, err)) return false;
    int64_t first = llround(from * MUSIC_RATE), end = llround(to * MUSIC_RATE);
    if (end <= first)
        return FAIL(err, "--from is not before the end, at %g seconds; make it earlier", to);

    // Reverb carries every note into the later ones, so the music is always made from its start.
    song_samples *samples = music_samples(p->song);
    samples_make(samples, end);
    int16_t *stereo = ARENA_NEW(&p->memory, int16_t, 2 * (end - first));
    int64_t sounding = (end < samples->frames ? end : samples->frames) - first;
    if (sounding > 0)
        memcpy(stereo, samples->stereo + 2 * first, 2 * (size_t)sounding * sizeof *stereo);
    return write_wav(stereo, end - first, o->output, err);
}
