// Where and when a pass draws. Every shader has these; a bake gets only `resolution`.
#pragma once

uniform vec2 resolution;  // Of this pass's target, in pixels.
uniform vec2 frame_size;  // Of the finished frame.
uniform float time;       // Seconds into the row.
uniform float duration;   // The row's length in seconds.
uniform float progress;   // time / duration. It passes 1 while the next row's transition runs.
uniform float beat;       // Beats into the row.
uniform float beats;      // The row's length in beats.
uniform float beat_phase; // From 0 on each beat of the music to 1 at the next.
uniform int quality;      // 0 low, 1 high, 2 film.

// While a frame is made of several samples, each is moved by a fraction of a pixel. A scene that is
// one shader has that added to its `pixel` (xy). In a scene of passes it is in screen_point (zw).
uniform vec4 sample_shift;

float frame_aspect() { return frame_size.x / frame_size.y; }

// Screen units: centred, with y from -1 to 1 and x from -aspect to aspect.
vec2 screen_point(vec2 pixel) {
    return (2.0 * (pixel + sample_shift.zw) / resolution - 1.0) * vec2(frame_aspect(), 1.0);
}

// The height of one of this pass's pixels, in screen units.
float screen_pixel() { return 2.0 / resolution.y; }

// 1 at each note, then falling by a factor of e every 1 / `decay` seconds.
float note_pulse(Notes notes, float decay) { return exp(-min(decay * notes.since, 80.0)); }
