#include "tool/sound_file.h"

#include "load/file.h"
#include "load/samples.h"
#include "tool/output.h"
#include <sndfile.h>
#include <unistd.h>

enum { BLOCK_FRAMES = 8192 };

// Reverb carries every note into the later ones, so the music is always made from its start.
static const song_samples *made_for(sound_clip clip) {
    song_samples *samples = music_samples(clip.song);
    samples_make(samples, clip.first + clip.count);
    return samples;
}

bool sound_clip_pour(sound_clip clip, sound_taker take, void *user) {
    static const int16_t silence[2 * BLOCK_FRAMES];
    const song_samples *samples = made_for(clip);
    for (int64_t at = clip.first, end = clip.first + clip.count; at < end;) {
        bool sounding = at < samples->frames;
        int64_t left = (sounding && samples->frames < end ? samples->frames : end) - at;
        int frames = left < BLOCK_FRAMES ? (int)left : BLOCK_FRAMES;
        if (!take(user, sounding ? samples->stereo + 2 * at : silence, frames)) return false;
        at += frames;
    }
    return true;
}

static bool append(void *sound, const int16_t *stereo, int frames) {
    return sf_writef_short(sound, stereo, frames) == frames;
}

bool sound_clip_write(sound_clip clip, const char *path, error *err) {
    made_for(clip); // Now, since Ctrl-C is not heard while the file is open.
    output_file file;
    if (!output_begin(&file, path, err)) return false;
    int kind = path_has_extension(path, ".flac") ? SF_FORMAT_FLAC : SF_FORMAT_WAV;
    SF_INFO format = {.samplerate = MUSIC_RATE, .channels = 2, .format = kind | SF_FORMAT_PCM_16};
    // It gets a descriptor of its own, since it closes that on a failure even if it is told not to.
    SNDFILE *sound = sf_open_fd(dup(fileno(file.stream)), SFM_WRITE, &format, SF_TRUE);
    bool complete = sound && sound_clip_pour(clip, append, sound);
    return output_finish(&file, sound && sf_close(sound) == 0 && complete, err);
}
