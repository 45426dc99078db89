// The star's outbursts: a flare on each note, and the eruption of the great prominence.
#pragma once
#include "common/held_pulse.glsl"
#include "common/star.glsl"
#include "regions.glsl"

uniform float snare;
uniform Notes flare_notes;
uniform float erupted; // Seconds since the eruption began. Zero until then.

const vec3 FLARE_GOLD = vec3(1.3, 0.62, 0.16);

float flare() { return snare * held_pulse(flare_notes, 4.5); }

// Seconds since the last flare, held once it has faded.
float flare_age() { return min(flare_notes.since, 4.0); }

// Of a flare's loops, which are gone before the next flare takes their place.
float flare_afterglow() {
    return snare * note_pulse(flare_notes, 1.8) * ease(0.0, 0.25, flare_notes.until);
}

// Where the last flare broke out, as a region's frame. They follow the camera toward the pole.
mat3 flare_frame() {
    bool wide = time - flare_notes.since < 0.4 * duration;
    return region_frame(NEAR_REGION + (wide ? 1 + int(flare_notes.count) % 2 : 0));
}

// Half the gap between a flare's two ribbons, in radians. They part as they fade.
float ribbon_gap() { return 0.014 + 0.018 * sqrt(flare_age()); }

// How far the line between the ribbons bends aside, `along` radians from its middle.
float ribbon_bend(float along) {
    return 0.006 * sin(55.0 * along + 2.4 * float(flare_notes.count)) - 0.35 * along;
}

// The flash at the great prominence's feet as it breaks loose.
float eruption_flash() { return ease(0.0, 0.06, erupted) * exp(-1.8 * erupted); }

// How much taller the great prominence has grown: it strains, and then it goes.
float eruption_growth() {
    return 1.0 + 0.25 * ease(0.3, 0.8, progress) + 0.2 * erupted + 0.015 * erupted * erupted;
}

// star_glow, but paling to cream where that would turn yellow.
vec3 plasma_glow(float heat) {
    return star_glow(heat) + vec3(0.0, 0.0, 0.22) * square(max(heat - 1.0, 0.0)) * heat;
}
