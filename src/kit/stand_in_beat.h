// A plain beat, for an imported shader that listens to music which it lacks.
#pragma once

#include "kit/listener.h"

enum { STAND_IN_FRAMES = 4 * MUSIC_RATE };

void stand_in_beat(float stereo[2 * STAND_IN_FRAMES]);

// The beat is short, so listen to it with this, which makes it endless.
void stand_in_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]);
