// Recorded music at any rate and with any channels, and what shaders hear of it.
#include "load/samples.h"
#include "support/check.h"
#include <orrery/maths.h>
#include <sndfile.h>

#define HERTZ (46 * 44100.0 / 2048) // The middle of a spectrum's entry 46.

// Silence for a quarter of a second, then a sine of height 0.5 on one channel, to 3 s.
static void write_tone(test *t, const char *path, int format, int rate, int channels, int channel) {
    float *samples = ARENA_NEW(&t->memory, float, 3 * rate * channels);
    for (int i = rate / 4; i < 3 * rate; i++)
        samples[i * channels + channel] = (float)(0.5 * sin(2 * M_PI * HERTZ * i / rate));
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    CHECK(file, "%s: %s", path, sf_strerror(NULL));
    for (int i = 0; i < 3 * rate; i += 100) sf_writef_float(file, samples + i * channels, 100);
    sf_close(file);
}

static void close_music(void *song) { music_close(song); }

static song_samples *open_samples(test *t, const char *path) {
    music *song = music_open(path, &t->err);
    CHECK_OK(t, song);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_music, song};
    return music_samples(song);
}

// The part of one side that is in step with the tone, over the second from 1 s.
static double height_in_step(song_samples *song, int side) {
    samples_make(song, 2 * MUSIC_RATE);
    double sum = 0;
    for (int i = MUSIC_RATE; i < 2 * MUSIC_RATE; i++)
        sum += song->stereo[2 * i + side] / 32767.0 * sin(2 * M_PI * HERTZ * i / MUSIC_RATE);
    return 2 * sum / MUSIC_RATE;
}

TEST(every_format_keeps_its_pitch_its_timing_and_its_sides) {
    static const struct {
        const char *path;
        int format, rate, channels, channel;
        double left, right;
    } cases[] = {
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 2, 1, 0, 0.5},
        {"b.WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1, 0, 0.5, 0.5},
        {"c.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 96000, 2, 0, 0.5, 0},
        {"d.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2, 0, 0.5, 0},
        {"e.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100, 2, 1, 0, 0.5},
        // The centre of 5.1, which the two orders put in different places: 0.5 x 0.707 / 2.414.
        {"f.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 48000, 6, 2, 0.146, 0.146},
        {"g.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 48000, 6, 1, 0.146, 0.146},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_tone(t, cases[i].path, cases[i].format, cases[i].rate, cases[i].channels,
                   cases[i].channel);
        song_samples *song = open_samples(t, cases[i].path);
        // The lossy formats' loss. Being a tenth of a millisecond late would lose five times this.
        CHECK_NEAR(height_in_step(song, 0), cases[i].left, 0.02);
        CHECK_NEAR(height_in_step(song, 1), cases[i].right, 0.02);
        CHECK_NEAR((double)music_frames(song->song) / MUSIC_RATE, 3, 0.001);
    }
}

TEST(a_file_that_is_no_sound_is_named) {
    test_write("song.mp3", "<html>Not found</html>");
    CHECK(!music_open("song.mp3", &t->err), "it opened");
    CHECK_CONTAINS(t->err.text, "song.mp3: cannot read the sound");
}

static float entry(listener *ear, sound_view view, double seconds, int index) {
    float heard[SOUND_VIEW_SIZE];
    listener_hear(ear, view, seconds, heard);
    return heard[index];
}

TEST(a_tone_is_heard_as_shadertoy_and_bonzomatic_would_hear_it) {
    write_tone(t, "a.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 48000, 1, 0);
    listener *ear = listener_create(&t->memory, samples_heard(open_samples(t, "a.wav")));
    CHECK_NEAR(entry(ear, SOUND_FFT, 0.2, 46), 0, 0);
    CHECK_NEAR(entry(ear, SOUND_FFT, 1, 46), 1, 0.03); // Reading between bins loses up to 3%.
    CHECK_NEAR(entry(ear, SOUND_FFT, 1, 60), 0, 0.02);
    CHECK_NEAR(entry(ear, SOUND_DECIBELS, 1, 46), 1, 0);
    CHECK_NEAR(entry(ear, SOUND_DECIBELS, 2, 200), 0, 0);
    double sampled_at = 1 - 1.0 / MUSIC_RATE - 24 / 44100.0;
    CHECK_NEAR(entry(ear, SOUND_WAVEFORM, 1, 1000), 0.5 * sin(2 * M_PI * HERTZ * sampled_at),
               0.002);

    // The frame-by-frame recipes, followed literally.
    double smoothed = 0, light = 0, sum = 0;
    for (int frame = 0; frame <= 200; frame++) {
        double raw = entry(ear, SOUND_FFT, frame / 60.0, 46);
        smoothed = 0.9 * smoothed + 0.1 * raw;
        light = 0.6 * light + 0.4 * raw;
        sum += light;
        if (frame % 20) continue;
        CHECK_NEAR(entry(ear, SOUND_FFT_SMOOTHED, frame / 60.0, 46), smoothed,
                   1e-4); // Its cut-off.
        CHECK_NEAR(entry(ear, SOUND_FFT_INTEGRATED, frame / 60.0, 46), sum, 1e-3);
    }
    listener *fresh = listener_create(&t->memory, samples_heard(open_samples(t, "a.wav")));
    CHECK_NEAR(entry(fresh, SOUND_FFT_INTEGRATED, 2.5, 46),
               entry(ear, SOUND_FFT_INTEGRATED, 2.5, 46), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_format_keeps_its_pitch_its_timing_and_its_sides),
        RUN(a_file_that_is_no_sound_is_named),
        RUN(a_tone_is_heard_as_shadertoy_and_bonzomatic_would_hear_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
