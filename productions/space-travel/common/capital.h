// The capital ship of the fleet and the dreadnought. It is 200 units long and flies along +z.
#pragma once

#include "common/shipyard.h"

#include <orrery/instances.h>

extern const scene_desc capital_part;
typedef struct capital capital;

// For the table of a scene that draws the ship.
#define CAPITAL_PARAMS                                                                             \
    FLOAT_PARAM("planet_bounce", 1, 0, 4, "Blue light from the planet"),                           \
        FLOAT_PARAM("reflection", 1, 0, 4, "How much the hull mirrors the planet"),                \
        FLOAT_PARAM("window_lights", 1, 0, 4, "Brightness of windows and streets"),                \
        NOTES_PARAM("bass", "bass", "What makes the coils throb"),                                 \
        NOTES_PARAM("kick", "kick", "What makes the engines surge")

typedef struct {
    vec3s position;
    float range; // The distance for which its detail is chosen. Held for a shot, nothing pops.
    float heat;  // From 1, as it leaves hyperspace glowing and stretched out astern, down to 0.
    int rings;   // None for an escort, one for a dreadnought, and two for a carrier.
} capital_ship;

// The shadows that a ship casts, on itself and on others. They are made in its own space, so they
// serve every ship alike and hold still as it moves. They are those of a ship with one ring.
typedef struct {
    gfx_texture map;
    mat4s to_map; // From the ship to the map's clip space.
    vec3s filter; // Its radius: as shares of the map's two sides, and in ship units.
} capital_shadows;

// Call it in a bake. `texel` and `softness`, which is half a penumbra, are in ship units.
capital_shadows capital_shade(const capital *design, const scene_frame *f, vec3s sun, float texel,
                              float softness);

// A small craft. Two vec4 of a buffer, as capital_trail.vert reads them.
typedef struct {
    vec3s position;
    float size;    // Its length.
    vec3s heading; // Unit length.
    float warmth;  // Of its trail: 0 is blue and 1 amber.
} skiff;

enum { CAPITAL_MOST_SHIPS = 12 };

// The skiffs are in the shadows of the first ship.
typedef struct {
    LIST(capital_ship) ships;
    LIST(skiff) skiffs;
} flotilla;

// Where the hulls are in the frame.
typedef struct {
    gfx_texture cover;   // How much of each pixel they hide.
    gfx_texture nearest; // Their depth, for glows to be tested against.
    gfx_texture solid;   // A depth that is the far plane wherever any of the sky shows.
} hull_masks;

// Draws their surfaces, unlit. It comes first, so that no sky is worked out only to be hidden.
hull_masks capital_survey(const capital *design, const scene_frame *f, const flotilla *all);

typedef struct {
    const capital_shadows *shadows;
    float visibility; // The distance at which haze has half hidden a hull.
    float tile;       // Units across the finer plating, and so the size of the windows.
    float night;      // From 0 to 1, as all but the sun and its own lamps fades from the hull.
    vec4s flash;      // A point of blue light: where it is, and how far it carries.
} capital_lighting;

// Lights what was surveyed, and adds all that glows. It follows planet_draw.
void capital_draw(const capital *design, const scene_frame *f, const flotilla *all,
                  hull_masks masks, capital_lighting lighting);
