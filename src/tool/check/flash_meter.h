// WCAG 2.3.1, the three flashes rule, on frames of cells. It draws nothing.
//
// Seven transitions within a second are more than three flashes, and a cell is flashing from the
// first of them to the last. Such cells, in step or not, may cover a quarter of any field of 10
// degrees, which is a third of each side of the screen.
#pragma once

#include "tool/check/cells.h"
#include <orrery/arena.h>

enum { FLASH_RATE = 60 }; // Frames a second: a display's own, so no flash that it shows is missed.

typedef enum { FLASH_GENERAL, FLASH_RED, FLASH_KINDS } flash_kind;

typedef struct flash_meter flash_meter;

flash_meter *flash_meter_create(arena *memory);
void flash_meter_add(flash_meter *meter, const cell_frame *next);

// If the latest frame shows that too much has been flashing: for how many frames, with that one.
// Otherwise zero.
int flash_meter_excess(const flash_meter *meter, flash_kind kind);

// Of the frame that later ones can no longer add to, which is FLASH_RATE - 1 before the latest: the
// largest share of a field that is flashing. Those cells of `flashing` become other than zero.
float flash_meter_settled(const flash_meter *meter, flash_kind kind, uint8_t flashing[CELLS]);
