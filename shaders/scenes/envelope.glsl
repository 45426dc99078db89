// How the built-in `+` rows come and go.
#pragma once

uniform float fade = 1.0; // [0, 64] Beats to fade in, and again to fade out

float envelope() { return fade > 0.0 ? smoothstep(0.0, fade, min(beat, beats - beat)) : 1.0; }
