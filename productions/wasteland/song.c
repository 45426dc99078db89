// The cart's kick and drone, and what the cavern makes of them: echoes, a chord and a far pipe.
// Time is counted in ticks, and pitch in cycles a tick, so that all is in just intonation: 16 is
// the A at 55 Hz. The chords are A, B and C sharp minor, for four beats each.
#include "common/clockwork.h"
#include <orrery/arena.h>
#include <orrery/song.h>

enum { CHORD_TICKS = 16, CHORDS = 3, VERSE_TICKS = CHORDS * CHORD_TICKS, SONG_TICKS = 224 };
enum { LAST_CHORD = 4 * CHORDS }; // An A, which is held to the end.
enum { KICK_CYCLES = 24, ECHOES = 4, ECHO_TICKS = 3 };

#define SND_MEAN (-0.593492f) // Of the rounded sawtooth.

static float turn(double cycles) { return (float)(cycles - floor(cycles)); }
static float sine(double cycles) { return sinf(TAU * turn(cycles)); }

// ---- The cart's voice ----

static int root_of(int chord) { return 8 + chord % CHORDS; }
static bool is_drone(int tick) { return tick & 2; }

// Three notes against four ticks: the root, its fifth and its octave.
static int drone_pitch(int tick) { return (2 + tick % 3) * root_of(tick / CHORD_TICKS); }

float wasteland_snd(double seconds) {
    double ticks = seconds / TICK_SECONDS;
    double cycles = is_drone((int)ticks) ? ticks * drone_pitch((int)ticks)
                                         : KICK_CYCLES * sqrtf(turn(ticks / 2));
    float saw = 2 * turn(cycles);
    return sinf(saw * (saw - 2)) * wasteland_swell(seconds);
}

// ---- The cavern ----

// Each note of the drone rings two octaves up.
static float chime(double ticks) {
    if (ticks < 0 || !is_drone((int)ticks)) return 0;
    float age = turn(ticks), envelope = smoothstep(0, 0.04f, age) * (1 - age) * (1 - age);
    double cycles = 4 * ticks * drone_pitch((int)ticks);
    return envelope * sqrtf(wasteland_swell(ticks * TICK_SECONDS)) *
           (sine(cycles) + 0.3f * envelope * sine(3 * cycles));
}

// A triad that swells in over the one before. `detune` is in cycles a tick.
static float chord_voice(int chord, double ticks, double detune) {
    float age = (float)ticks - (float)(chord * CHORD_TICKS);
    float envelope = smoothstep(0, 4, age);
    if (chord < LAST_CHORD) envelope *= 1 - smoothstep(-1, 2, age - CHORD_TICKS);
    const double ratios[] = {1, chord % CHORDS == 2 ? 1.2 : 1.25, 1.5};
    float sum = 0;
    for (int i = 0; i < COUNT_OF(ratios) && envelope > 0; i++) {
        double cycles = ticks * (8 * root_of(chord) * ratios[i] + detune * (i - 0.7));
        sum += sine(cycles + 0.13f * sine(cycles));
    }
    return envelope * sum;
}

static float choir(double ticks, double detune) {
    int chord = min_int((int)ticks / CHORD_TICKS, LAST_CHORD);
    return chord_voice(chord, ticks, detune) + (chord ? chord_voice(chord - 1, ticks, detune) : 0);
}

// The theme fills a verse. It waits out the first, gains an octave in the third, at the height of
// the swell, and leaves one long note for the end card.
static float pipe_voice(double ticks) {
    enum { B = 144, C_SHARP = 160, D_SHARP = 180, E = 192, F_SHARP = 216, G_SHARP = 240 };
    static const struct {
        int pitch;
        float ticks;
    } theme[] = {{E, 6}, {C_SHARP, 2}, {D_SHARP, 4}, {E, 4}, {F_SHARP, 8}, {D_SHARP, 4},
                 {B, 4}, {G_SHARP, 4}, {F_SHARP, 2}, {E, 2}, {D_SHARP, 2}, {C_SHARP, 6}};
    int verse = (int)ticks / VERSE_TICKS, note = 0;
    if (verse < 1) return 0;
    bool is_last = verse * CHORDS >= LAST_CHORD;
    float age = (float)(ticks - verse * VERSE_TICKS);
    while (!is_last && note < COUNT_OF(theme) - 1 && age >= theme[note].ticks)
        age -= theme[note++].ticks;
    float length = is_last ? CHORD_TICKS : theme[note].ticks;
    float envelope = smoothstep(0, 0.4f, age) * smoothstep(0, 0.4f * length, length - age);
    float vibrato = 0.5f * smoothstep(0.5f, 4, age) * sine(1.4 * age);
    double cycles = ticks * theme[note].pitch + vibrato;
    float octave = verse == 2 ? 0.55f : 0.08f;
    return envelope * (sine(cycles) + octave * sine(2 * cycles) + 0.15f * sine(3 * cycles));
}

static float calls(double ticks) { return 0.1f * chime(ticks) + 0.08f * pipe_voice(ticks); }

vec2s song_sample(int64_t frame) {
    double seconds = (double)frame / MUSIC_RATE, ticks = seconds / TICK_SECONDS;
    float swell = wasteland_swell(seconds);
    float middle = 0.8f * (wasteland_snd(seconds) - SND_MEAN * swell) + calls(ticks);
    float choir_gain = 0.03f + 0.015f * swell;
    vec2s out = glms_vec2_scale(VEC2(choir(ticks, 0.11), choir(ticks, -0.14)), choir_gain);
    out = glms_vec2_adds(out, middle);

    float gain = 0.55f;
    for (int i = 1; i <= ECHOES; i++) { // From one wall and then the other.
        float echo = gain * calls(ticks - i * ECHO_TICKS);
        out.raw[i % 2] += echo;
        out.raw[1 - i % 2] += 0.3f * echo;
        gain *= 0.6f;
    }
    return glms_vec2_scale(out, smoothstep(0, 12, (float)(SONG_TICKS - ticks)));
}
