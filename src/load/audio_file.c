#include "load/audio_file.h"

#include "load/score_read.h"
#include <orrery/maths.h>
#include <sndfile.h>
#include <soxr.h>
#include <string.h>

enum { BLOCK_FRAMES = 1024, SLOWEST_RATE = 1000, FASTEST_RATE = 768000 };

struct audio_file {
    SNDFILE *file;
    audio_source source; // Its length and rate; and its samples, if there is no file.
    int64_t next;
    int channels;
    vec2s *pans;      // How much of each channel goes to the left and to the right.
    soxr_t resampler; // NULL at MUSIC_RATE.
    float *raw, block[2 * BLOCK_FRAMES];
};

// As ITU-R BS.775 folds surround sound into stereo.
static vec2s pan_of(int speaker) {
    const float half_power = 0.7071f;
    switch (speaker) {
    case SF_CHANNEL_MAP_MONO: return VEC2(1, 1);
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT: return VEC2(1, 0);
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT: return VEC2(0, 1);
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT: return VEC2(half_power, 0);
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT: return VEC2(0, half_power);
    case SF_CHANNEL_MAP_LFE: return VEC2(0, 0);
    default: return VEC2(half_power, half_power);
    }
}

// The order of a file that names no speakers: FLAC's, which is also WAV's, or else Vorbis's.
static int usual_speaker(const SF_INFO *info, int channel) {
    static const char *const orders[][8] = {
        {"M", "LR", "LRC", "LRlr", "LRClr", "LRCElr", "LRCEClr", "LRCElrlr"},
        {"M", "LR", "LCR", "LRlr", "LCRlr", "LCRlrE", "LCRlrCE", "LCRlrlrE"},
    };
    static const char letters[] = "MLRCElr";
    static const int speakers[] = {SF_CHANNEL_MAP_MONO,      SF_CHANNEL_MAP_LEFT,
                                   SF_CHANNEL_MAP_RIGHT,     SF_CHANNEL_MAP_CENTER,
                                   SF_CHANNEL_MAP_LFE,       SF_CHANNEL_MAP_REAR_LEFT,
                                   SF_CHANNEL_MAP_REAR_RIGHT};
    if (info->channels > 8) return channel % 2 ? SF_CHANNEL_MAP_RIGHT : SF_CHANNEL_MAP_LEFT;
    bool is_ogg = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    return speakers[strchr(letters, orders[is_ogg][info->channels - 1][channel]) - letters];
}

static void choose_pans(arena *memory, audio_file *audio, const SF_INFO *info) {
    int count = info->channels, *speakers = ARENA_NEW(memory, int, count);
    bool named = count > 2 && sf_command(audio->file, SFC_GET_CHANNEL_MAP_INFO, speakers,
                                         count * (int)sizeof *speakers);
    vec2s total = {0};
    audio->pans = ARENA_NEW(memory, vec2s, count);
    for (int i = 0; i < count; i++) {
        audio->pans[i] = pan_of(named ? speakers[i] : usual_speaker(info, i));
        total = glms_vec2_add(total, audio->pans[i]);
    }
    // Quiet enough that all the channels at once cannot clip.
    for (int i = 0; i < count; i++)
        audio->pans[i] = glms_vec2_divs(audio->pans[i], fmaxf(fmaxf(total.x, total.y), 1));
}

// Up to a block of stereo at the file's own rate, in the form that the resampler calls.
static size_t read_block(void *user, soxr_in_t *stereo, size_t wanted) {
    audio_file *audio = user;
    int64_t count = min_int((int)wanted, BLOCK_FRAMES);
    *stereo = audio->block;
    if (!audio->file) {
        int64_t left = audio->source.frames - audio->next;
        count = count < left ? count : left;
        audio->source.make(audio->source.user, audio->next, (int)count, audio->block);
        audio->next += count;
        return (size_t)count;
    }
    count = sf_readf_float(audio->file, audio->raw, count);
    memset(audio->block, 0, sizeof audio->block);
    for (int64_t i = 0; i < count * audio->channels; i++) {
        float *frame = audio->block + 2 * (i / audio->channels);
        float value = isfinite(audio->raw[i]) ? audio->raw[i] : 0;
        frame[0] += value * audio->pans[i % audio->channels].x;
        frame[1] += value * audio->pans[i % audio->channels].y;
    }
    return (size_t)count;
}

audio_file *audio_file_from(arena *memory, audio_source source) {
    audio_file *audio = ARENA_NEW(memory, audio_file, 1);
    audio->source = source;
    if (source.rate == MUSIC_RATE) return audio;
    audio->resampler = soxr_create(source.rate, MUSIC_RATE, 2, NULL, NULL, NULL, NULL);
    soxr_set_input_fn(audio->resampler, read_block, audio, BLOCK_FRAMES);
    return audio;
}

audio_file *audio_file_open(arena *memory, const char *path, error *err) {
    place at = {path, 0};
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        error_write(err, at, "cannot read the sound (%s); save it again as WAV, FLAC, Ogg or MP3",
                    sf_strerror(NULL));
    else if (info.samplerate < SLOWEST_RATE || info.samplerate > FASTEST_RATE)
        error_write(err, at, "its rate is %d Hz; resample it to between %d and %d", info.samplerate,
                    SLOWEST_RATE, FASTEST_RATE);
    else if (info.frames <= 0 || info.frames == SF_COUNT_MAX)
        error_write(err, at, "it is empty or cut short; save it again");
    else if (info.frames > (sf_count_t)info.samplerate * 60 * MUSIC_MAX_MINUTES)
        error_write(err, at, "it is over the limit of %d minutes; shorten it", MUSIC_MAX_MINUTES);
    else {
        audio_file *audio =
            audio_file_from(memory, (audio_source){info.frames, .rate = info.samplerate});
        audio->file = file;
        audio->channels = info.channels;
        audio->raw = ARENA_NEW(memory, float, BLOCK_FRAMES *info.channels);
        choose_pans(memory, audio, &info);
        return audio;
    }
    if (file) sf_close(file);
    return NULL;
}

void audio_file_close(audio_file *audio) {
    if (audio && audio->resampler) soxr_delete(audio->resampler);
    if (audio && audio->file) sf_close(audio->file);
    if (audio && audio->source.close) audio->source.close(audio->source.user);
}

double audio_file_seconds(const audio_file *audio) {
    return (double)audio->source.frames / audio->source.rate;
}

void audio_file_render(audio_file *audio, float *stereo, int frames) {
    size_t wanted = (size_t)frames, done = 0;
    if (audio->resampler) done = soxr_output(audio->resampler, stereo, wanted);
    for (size_t more = 1; !audio->resampler && more && done < wanted; done += more) {
        soxr_in_t block = NULL;
        more = read_block(audio, &block, wanted - done);
        memcpy(stereo + 2 * done, block, 2 * more * sizeof *stereo);
    }
    memset(stereo + 2 * done, 0, 2 * (wanted - done) * sizeof *stereo);
}
