// The cross-section of a glowing line. See include/orrery/lines.h. Lengths are in pixels.
#pragma once

// How far the core's light falls: its own radius, widened by the pixel's filter.
float line_spread(float radius) { return sqrt(radius * radius + 2.6); }

// How far the glow does.
float line_reach(float radius) { return line_spread(radius) + 5.0 * radius; }
