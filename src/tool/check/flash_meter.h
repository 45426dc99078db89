// WCAG 2.3.1, the three flashes rule, on frames of cells. It draws nothing.
//
// A cell is flashing when it makes its seventh transition within a second: more than three flashes.
// A frame fails when cells that flash together cover over a quarter of some field of 10 degrees,
// which is a third of each side of the screen. Together is all swinging the same way at once, or
// all turning over in the same frame, whichever way.
#pragma once

#include "tool/check/cells.h"
#include <orrery/arena.h>

enum { FLASH_RATE = 60 }; // Frames a second: a display's own, so no flash that it shows is missed.

typedef enum { FLASH_GENERAL, FLASH_RED, FLASH_KINDS } flash_kind;

typedef struct flash_meter flash_meter;

typedef struct {
    bool fails;
    float share; // Of the field in which most is flashing.
    int frames;  // How many, up to and including this one, those flashes began ago.
} flash_reading;

flash_meter *flash_meter_create(arena *memory);
void flash_meter_add(flash_meter *meter, const cell_frame *next);
flash_reading flash_meter_read(const flash_meter *meter, flash_kind kind); // Of the latest frame.
