// A pulse for lighting large areas, which a drum roll cannot turn into a strobe.
#pragma once

// As note_pulse, but it stays at 1 between notes that come more than three to a second.
float held_pulse(Notes notes, float decay) {
    return 3.0 * (notes.since + notes.until) < 1.0 ? 1.0 : note_pulse(notes, decay);
}
