// The flare that each note sets off.
#pragma once

uniform float snare;
uniform Notes flare_notes;

// It takes two frames to rise, so that it reads as an eruption and not as a fault.
float flare() {
    return snare * note_pulse(flare_notes, 4.5) * min(flare_notes.since * 30.0 + 0.3, 1.0);
}
