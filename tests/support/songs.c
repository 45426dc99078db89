#include "songs.h"

#include <math.h>

music *test_music(test *t, const char *path) {
    music *song = music_open(path, &t->err);
    CHECK_OK(t, song);
    return song;
}

music *test_score(test *t, const char *text) {
    test_write("song.score", text);
    return test_music(t, "song.score");
}

music *test_as_module(test *t, const music *song) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    CHECK_OK(t, music_to_module(song, &t->memory, &bytes, &size, &t->err));
    test_write_bytes("song.mod", bytes, size);
    return test_music(t, "song.mod");
}

static int frame_at(double seconds) { return (int)lround(seconds * MUSIC_RATE); }

recording test_record(test *t, music *song, double seconds) {
    float *stereo = ARENA_NEW(&t->memory, float, 2 * frame_at(seconds));
    music_render(song, stereo, frame_at(seconds));
    return (recording){stereo, frame_at(seconds)};
}

double recording_at(recording r, int frame) {
    CHECK(frame >= 0 && frame < r.frames, "frame %d is outside the recording", frame);
    return 0.5 * (r.stereo[2 * frame] + r.stereo[2 * frame + 1]);
}

double recording_peak(recording r, double from, double to) {
    double peak = 0;
    CHECK(frame_at(to) <= r.frames, "%g s is past the recording's end", to);
    for (int i = 2 * frame_at(from); i < 2 * frame_at(to); i++) {
        CHECK(isfinite(r.stereo[i]), "frame %d is not a number", i / 2);
        peak = fmax(peak, fabsf(r.stereo[i]));
    }
    return peak;
}

// One bin of a Fourier transform under a Hann window.
double recording_amplitude(recording r, double hz, double from, double to) {
    int count = frame_at(to) - frame_at(from);
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        double x = recording_at(r, frame_at(from) + i) * (1 - cos(2 * M_PI * i / count));
        real += x * cos(2 * M_PI * hz * i / MUSIC_RATE);
        imaginary += x * sin(2 * M_PI * hz * i / MUSIC_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}

// Times the rising zero crossings, counting one only after the wave has been well below zero.
double recording_pitch(recording r, double from, double to) {
    double low = -0.2 * recording_peak(r, from, to), first = 0, last = 0;
    int crossings = 0;
    bool armed = false;
    for (int i = frame_at(from); i + 1 < frame_at(to); i++) {
        double x = recording_at(r, i), next = recording_at(r, i + 1);
        armed |= x < low;
        if (!armed || next < 0) continue;
        last = i + x / (x - next);
        if (!crossings++) first = last;
        armed = false;
    }
    CHECK(crossings > 2, "there is no tone from %g s to %g s", from, to);
    return 69 + 12 * log2((crossings - 1) * MUSIC_RATE / (last - first) / 440);
}
