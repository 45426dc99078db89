// WCAG 2.3.1, the three flashes rule, on frames of cells. It draws nothing.
//
// Seven transitions within a second are more than three flashes, and a cell is flashing from the
// first of them to the last. A field of 10 degrees is a third of each side of the screen.
#pragma once

#include "tool/check/cells.h"
#include <orrery/arena.h>

enum { FLASH_RATE = 60 }; // Frames a second: a display's own, so no flash that it shows is missed.

typedef enum { FLASH_GENERAL, FLASH_RED, FLASH_KINDS } flash_kind;

// Two readings of "the combined area of flashes occurring concurrently".
typedef enum {
    // Cells that flash in step cover over a quarter of a field: all swinging the same way at once,
    // or
    // all turning over in one frame. Or, in step or not, they cover over a quarter of the screen.
    FLASH_STROBE,
    // In step or not, they cover over a quarter of a field. Moving detail does that too.
    FLASH_FLICKER,
} flash_rule;

typedef struct flash_meter flash_meter;

typedef struct {
    bool fails;
    float share; // If so: of the field in which most is flashing,
    int frames;  // and how many, up to and including this one, those flashes began ago.
} flash_reading;

flash_meter *flash_meter_create(arena *memory);
void flash_meter_add(flash_meter *meter, const cell_frame *next);

// Of what the latest frame has shown.
flash_reading flash_meter_read(const flash_meter *meter, flash_kind kind, flash_rule rule);
