// Where a capital ship is built: big forms are lofted, and then each of their faces is dressed by
// the rules of a style. The bow points along +z, and a unit is about 25 metres.
#pragma once

#include <orrery/mesh.h>
#include <orrery/scene.h>

// The big forms; the armour and terraces that show from afar; buildings; and what stands on those.
typedef enum { GRADE_FRAME, GRADE_SLABS, GRADE_BLOCKS, GRADE_FITTINGS } grade;

// What a thing stands on, which says from where it can be seen.
typedef enum {
    ASPECT_ANY,
    ASPECT_DECK,
    ASPECT_BELLY,
    ASPECT_UPPER_WALL,
    ASPECT_LOWER_WALL,
    ASPECT_STERN,
    ASPECT_RING,
    ASPECT_COUNT
} aspect;

// The dressing is sorted into sections of the ship, so that those out of view are not drawn.
// Before them come five for lofted forms: the frame, the outbuildings that are lost far off, the
// trim that shows only from close by, the nozzles, and the ring, which some ships lack.
enum { YARD_FRAME, YARD_OUTBUILDINGS, YARD_TRIM, YARD_NOZZLES, YARD_RING, YARD_DRESSING };
enum { YARD_BAYS = 8, YARD_PLACES = YARD_BAYS + 2 }; // The bays, and then the two sides.
enum { YARD_SECTIONS = YARD_DRESSING + GRADE_FITTINGS * YARD_PLACES * ASPECT_COUNT };

typedef struct {
    mesh_builder mesh;
    grade grade;
    aspect aspect;
    int side; // 1 or -1 if it is all on walls that face that way along x, and otherwise 0.
} yard_section;

// Two vec4 of a buffer, as capital_lamp.vert reads them.
typedef struct {
    vec3s position;
    float radius;
    vec3s color;
    float blink; // 0 burns steadily. Otherwise the share of a bar by which its flash is late.
} lamp;

typedef struct {
    arena *memory;
    uint32_t seed;
    yard_section sections[YARD_SECTIONS];
    mesh_builder *forms;       // Where forms go for now.
    LIST(lamp) beacons, lamps; // Seen from afar, and only from close by.
    LIST(vec3s) plazas;        // Where no city is built: x, z and a radius.
} shipyard;

// Four corners, anticlockwise from outside.
typedef struct {
    vec3s corners[4];
} facet;

// A vertex's material: its albedo; how brightly its windows are lit; its own light, amber above
// zero and blue below; and how open it is to the sky.
#define PAINT(albedo, windows, glow) VEC4(albedo, windows, glow, 1)

#define LAMP_AMBER VEC3(1, 0.5f, 0.16f)
#define LAMP_WHITE VEC3(0.7f, 0.85f, 1)
#define LAMP_RED VEC3(1, 0.06f, 0.03f)
#define LAMP_GREEN VEC3(0.05f, 1, 0.4f)

// ---- shipyard.c ----

// Empty, and building the frame.
shipyard *yard_open(arena *memory);

// Any section before YARD_DRESSING.
void yard_build(shipyard *yard, int section);

// Lofts the points into a form. Each letter of `styles` dresses the faces along one edge of the
// section: (a)rmour, thin (p)lates, (w)orks, (c)ity, cabins with (l)ights, a (g)lowing coil, or -
// for nothing.
void yard_loft(shipyard *yard, const vec3s *points, const char *styles, int ring_count);

// A four-sided form between two points. `half` is half its width and depth.
void yard_girder(shipyard *yard, vec3s from, vec3s to, vec2s half, const char *styles);

void yard_beacon(shipyard *yard, vec3s position, vec3s color, float blink);

// ---- capital_design.c, capital_city.c and capital_drive.c ----

typedef struct {
    float x, y, radius;
} nozzle;

enum { CAPITAL_ENGINES = 7 };
nozzle capital_nozzle(int index);
#define CAPITAL_STERN (-108.0f) // Where the nozzles end.

// The small craft that fly round it: about a unit long.
void capital_design_skiff(mesh_builder *skiff);

// Part of the hull. It comes before the decks, which leave its plazas clear.
void capital_design_city(shipyard *yard);

// The ring is built last, so that a ship without one can leave out its lamps.
void capital_design_hull(shipyard *yard);
void capital_design_engines(shipyard *yard);
void capital_design_ring(shipyard *yard);
