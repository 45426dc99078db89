#include "tool/check/flash_meter.h"

enum { TOO_MANY_TRANSITIONS = 7, FIELD_COLUMNS = CELL_COLUMNS / 3, FIELD_ROWS = CELL_ROWS / 3 };

#define LEAST_SWING 0.1f       // Of relative luminance,
#define DARKER_END_BELOW 0.8f  // and likewise.
#define SATURATED_RED 0.8f     // R / (R + G + B).
#define LEAST_COLOR_SWING 0.2f // In CIE 1976 u'v'.
#define LARGEST_SHARE 0.25f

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
    int age;                          // Of the last, in frames.
    bool flashing;                    // The last was one too many, and is still under way.
} tracker;

struct flash_meter {
    int frames;
    tracker cells[FLASH_KINDS][CELLS];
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

// A swing may take any number of frames, and wobbles too small to be transitions do not undo it.
// It is under way until its level stops moving on, and for at least two frames: changes that are a
// frame apart are seen as one.
static void track(tracker *cell, flash_kind kind, reading now, int frame) {
    bool lower = now.level<cell->valley.level, higher = now.level> cell->peak.level;
    if (frame == 0 || lower) cell->valley = now;
    if (frame == 0 || higher) cell->peak = now;
    if (++cell->age > 1 && !(cell->direction > 0 ? higher : lower)) cell->flashing = false;

    if (cell->direction <= 0 && is_transition(kind, cell->valley, now))
        cell->direction = 1;
    else if (cell->direction >= 0 && is_transition(kind, now, cell->peak))
        cell->direction = -1;
    else
        return;
    cell->valley = cell->peak = now;
    cell->age = 0;
    cell->frames[cell->transitions++ % TOO_MANY_TRANSITIONS] = frame;
    cell->flashing =
        cell->transitions >= TOO_MANY_TRANSITIONS && frame - oldest_transition(cell) < FLASH_RATE;
}

void flash_meter_add(flash_meter *meter, const cell_frame *next) {
    for (int i = 0; i < CELLS; i++) {
        vec3s color = next->colors[i];
        track(&meter->cells[FLASH_GENERAL][i], FLASH_GENERAL,
              (reading){color, cell_luminance(color)}, meter->frames);
        track(&meter->cells[FLASH_RED][i], FLASH_RED, (reading){color, redness(color)},
              meter->frames);
    }
    meter->frames++;
}

// ---- The area ----

// The ways in which cells can be flashing together.
typedef enum { ALL_RISING, ALL_FALLING, ALL_IN_ONE_FRAME, WAYS } togetherness;

static bool takes_part(const tracker *cell, togetherness way) {
    if (!cell->flashing) return false;
    return way == ALL_IN_ONE_FRAME ? cell->age == 0 : (cell->direction > 0) == (way == ALL_RISING);
}

static flash_reading read_one_way(const flash_meter *meter, flash_kind kind, togetherness way) {
    int before[CELL_ROWS + 1][CELL_COLUMNS + 1] = {0}; // A summed-area table.
    int most = 0, from = meter->frames;
    for (int y = 1; y <= CELL_ROWS; y++)
        for (int x = 1; x <= CELL_COLUMNS; x++) {
            const tracker *cell = &meter->cells[kind][(y - 1) * CELL_COLUMNS + x - 1];
            bool counts = takes_part(cell, way);
            if (counts) from = min_int(from, oldest_transition(cell));
            before[y][x] = counts + before[y - 1][x] + before[y][x - 1] - before[y - 1][x - 1];
            int left = max_int(x - FIELD_COLUMNS, 0), bottom = max_int(y - FIELD_ROWS, 0);
            most = max_int(most, before[y][x] - before[bottom][x] - before[y][left] +
                                     before[bottom][left]);
        }
    float share = (float)most / (FIELD_COLUMNS * FIELD_ROWS);
    return (flash_reading){share > LARGEST_SHARE, share, meter->frames - from};
}

flash_reading flash_meter_read(const flash_meter *meter, flash_kind kind) {
    flash_reading worst = {0};
    for (togetherness way = 0; way < WAYS; way++) {
        flash_reading one = read_one_way(meter, kind, way);
        if (one.share > worst.share) worst = one;
    }
    return worst;
}
