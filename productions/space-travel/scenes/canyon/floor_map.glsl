// The part of the floor that its map covers, in x and z. Beyond it the map's edge carries on.
#pragma once

const vec2 FLOOR_CORNER = vec2(-400.0, -100.0), FLOOR_SIZE = vec2(800.0, 2400.0);
