#include "tool/check/flash_meter.h"

#include <string.h>

enum { TOO_MANY_TRANSITIONS = 7, FIELD_COLUMNS = CELL_COLUMNS / 3, FIELD_ROWS = CELL_ROWS / 3 };

#define LEAST_SWING 0.1f       // Of relative luminance,
#define DARKER_END_BELOW 0.8f  // and likewise.
#define SATURATED_RED 0.8f     // R / (R + G + B).
#define LEAST_COLOR_SWING 0.2f // In CIE 1976 u'v'.
#define LARGEST_SHARE 0.25f    // Of a field.

// Black has no chromaticity. To and from it the rule of WCAG 2.0 applies, which needs none.
#define BLACK_BELOW 0.01f // R + G + B.
#define LEAST_RED_SWING (20.0f / 320)

// A colour, and where it lies on the scale that swings: luminance, or else nearness to red.
typedef struct {
    vec3s color;
    float level;
} reading;

typedef struct {
    reading valley, peak;             // The extremes since the last transition.
    int direction;                    // Of that: 1 up, -1 down, or 0 before the first.
    int transitions;                  // How many there have been,
    int frames[TOO_MANY_TRANSITIONS]; // and when, as a ring.
    int flashed_until; // The frame after the last in which it is known to be flashing.
} tracker;

// Which cells are flashing in one frame.
typedef struct {
    uint8_t ages[CELLS]; // For how many frames, with this one, each has been. Zero if it is not.
    int count;
} flash_map;

typedef struct {
    tracker cells[CELLS];
    flash_map maps[FLASH_RATE]; // Of the last second, as a ring. Each takes a second to fill.
    int changed_from;           // The earliest of them that the latest frame added to.
} flash_record;

struct flash_meter {
    int frames;
    flash_record kinds[FLASH_KINDS];
};

flash_meter *flash_meter_create(arena *memory) { return ARENA_NEW(memory, flash_meter, 1); }

// ---- What counts as a transition ----

static float total(vec3s color) { return color.r + color.g + color.b; }
static bool is_black(vec3s color) { return total(color) < BLACK_BELOW; }
static float excess_red(vec3s color) { return fmaxf(color.r - color.g - color.b, 0); }

static bool is_saturated_red(vec3s color) {
    return !is_black(color) && color.r >= SATURATED_RED * total(color);
}

static vec2s chromaticity(vec3s c) {
    if (is_black(c)) c = VEC3(1, 1, 1);
    float x = 0.4124f * c.r + 0.3576f * c.g + 0.1805f * c.b, y = cell_luminance(c);
    float z = 0.0193f * c.r + 0.1192f * c.g + 0.9505f * c.b, divisor = x + 15 * y + 3 * z;
    return VEC2(4 * x / divisor, 9 * y / divisor);
}

static float color_distance(vec3s a, vec3s b) {
    return glms_vec2_distance(chromaticity(a), chromaticity(b));
}

// Of two reds of one hue, the brighter is the redder.
static float redness(vec3s color) {
    return 0.01f * excess_red(color) - color_distance(color, VEC3(1, 0, 0));
}

static bool is_transition(flash_kind kind, reading low, reading high) {
    if (kind == FLASH_GENERAL)
        return high.level - low.level >= LEAST_SWING && low.level < DARKER_END_BELOW;
    if (!is_saturated_red(high.color)) return false;
    return is_black(low.color) ? excess_red(high.color) > LEAST_RED_SWING
                               : color_distance(low.color, high.color) > LEAST_COLOR_SWING;
}

// ---- One cell through time ----

static int oldest_transition(const tracker *cell) {
    return cell->frames[cell->transitions % TOO_MANY_TRANSITIONS];
}

// Whether it makes a transition that is one too many. A swing may take any number of frames, and
// wobbles too small to be transitions do not undo it.
static bool track(tracker *cell, flash_kind kind, reading now, int frame) {
    if (frame == 0 || now.level < cell->valley.level) cell->valley = now;
    if (frame == 0 || now.level > cell->peak.level) cell->peak = now;

    if (cell->direction <= 0 && is_transition(kind, cell->valley, now))
        cell->direction = 1;
    else if (cell->direction >= 0 && is_transition(kind, now, cell->peak))
        cell->direction = -1;
    else
        return false;
    cell->valley = cell->peak = now;
    cell->frames[cell->transitions++ % TOO_MANY_TRANSITIONS] = frame;
    return cell->transitions >= TOO_MANY_TRANSITIONS &&
           frame - oldest_transition(cell) < FLASH_RATE;
}

// A cell has been flashing since the first of its seven transitions.
static void mark_flashing(flash_record *record, int index, int now) {
    tracker *cell = &record->cells[index];
    int began = oldest_transition(cell);
    int from = max_int(began, cell->flashed_until);
    for (int frame = from; frame <= now; frame++) {
        flash_map *map = &record->maps[frame % FLASH_RATE];
        map->ages[index] = (uint8_t)(frame + 1 - began);
        map->count++;
    }
    cell->flashed_until = now + 1;
    record->changed_from = min_int(record->changed_from, from);
}

void flash_meter_add(flash_meter *meter, const cell_frame *next) {
    int now = meter->frames++;
    for (flash_kind kind = 0; kind < FLASH_KINDS; kind++) {
        flash_record *record = &meter->kinds[kind];
        memset(&record->maps[now % FLASH_RATE], 0, sizeof(flash_map));
        record->changed_from = now + 1;
        for (int i = 0; i < CELLS; i++) {
            vec3s color = next->colors[i];
            float level = kind == FLASH_RED ? redness(color) : cell_luminance(color);
            if (track(&record->cells[i], kind, (reading){color, level}, now))
                mark_flashing(record, i, now);
        }
    }
}

// ---- The area ----

// Of the field in which most is flashing.
static float largest_share(const flash_map *map) {
    int before[CELL_ROWS + 1][CELL_COLUMNS + 1] = {0}; // A summed-area table.
    int most = 0;
    for (int y = 1; y <= CELL_ROWS; y++)
        for (int x = 1; x <= CELL_COLUMNS; x++) {
            bool counts = map->ages[(y - 1) * CELL_COLUMNS + x - 1] > 0;
            before[y][x] = counts + before[y - 1][x] + before[y][x - 1] - before[y - 1][x - 1];
            int left = max_int(x - FIELD_COLUMNS, 0), bottom = max_int(y - FIELD_ROWS, 0);
            most = max_int(most, before[y][x] - before[bottom][x] - before[y][left] +
                                     before[bottom][left]);
        }
    return (float)most / (FIELD_COLUMNS * FIELD_ROWS);
}

static int greatest_age(const flash_map *map) {
    int most = 0;
    for (int i = 0; i < CELLS; i++) most = max_int(most, map->ages[i]);
    return most;
}

static bool is_too_much(const flash_map *map) {
    return (float)map->count > LARGEST_SHARE * FIELD_COLUMNS * FIELD_ROWS &&
           largest_share(map) > LARGEST_SHARE;
}

int flash_meter_excess(const flash_meter *meter, flash_kind kind) {
    const flash_record *record = &meter->kinds[kind];
    int frames = 0;
    for (int frame = record->changed_from; frame < meter->frames; frame++) {
        const flash_map *map = &record->maps[frame % FLASH_RATE];
        if (is_too_much(map))
            frames = max_int(frames, meter->frames - 1 - frame + greatest_age(map));
    }
    return frames;
}

float flash_meter_settled(const flash_meter *meter, flash_kind kind, uint8_t flashing[CELLS]) {
    const flash_map *map = &meter->kinds[kind].maps[meter->frames % FLASH_RATE];
    memcpy(flashing, map->ages, CELLS);
    return largest_share(map);
}
