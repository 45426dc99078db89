// The flare that each note sets off.
#pragma once
#include "common/held_pulse.glsl"

uniform float snare;
uniform Notes flare_notes;

float flare() { return snare * held_pulse(flare_notes, 4.5); }
