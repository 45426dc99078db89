#include "load/stand_in.h"

#include "base/fingerprint.h"
#include <orrery/font.h>
#include <orrery/noise.h>

typedef enum { STONE, GREY_NOISE, NOISE, BLUE_NOISE, BAYER, CHECKER, FONT, SKY, CLOUDS } look;

static const char *const look_names[] = {[STONE] = "a mottled picture",
                                         [GREY_NOISE] = "grey noise",
                                         [NOISE] = "noise",
                                         [BLUE_NOISE] = "fine noise",
                                         [BAYER] = "a Bayer matrix",
                                         [CHECKER] = "a chequerboard",
                                         [FONT] = "Orrery's font",
                                         [SKY] = "a sky",
                                         [CLOUDS] = "smooth noise"};

typedef struct {
    const char *marks[2]; // Part of its name, today and before 2017.
    look look;
    int width, height;
} stock;

static const stock pictures[] = {
    {{"f735bee5", "tex16"}, NOISE, 256, 256},
    {{"3083c722", "tex11"}, NOISE, 64, 64},
    {{"0c7bf5fe", "tex12"}, GREY_NOISE, 256, 256},
    {{"0a405623", "tex10"}, GREY_NOISE, 64, 64},
    {{"85a6d686", "tex15"}, BAYER, 8, 8},
    {{"cb49c003"}, BLUE_NOISE, 1024, 1024},
    {{"08b42b43", "tex21"}, FONT, 1024, 1024},
    {{"cbcbb5a6", "tex14"}, STONE, 256, 32},
    {{"52d2a8f5", "tex07"}, STONE, 1024, 1024},
    {{"8979352a", "tex20"}, STONE, 1024, 1024},
    {{"cd4c518b", "tex01"}, STONE, 1024, 1024},
    {{"92d7758c", "tex09"}, STONE, 1024, 1024},
    {{"79520a3d", "tex17"}, STONE, 1024, 1024},
    {{"3871e838", "tex18"}, STONE, 1024, 1024},
    {{"1f7dca9c", "tex05"}, STONE, 1024, 1024},
    {{"fb918796", "tex06"}, STONE, 1024, 1024},
    {{"iChannel"}, NOISE, 256, 256},
    {{"texChecker"}, CHECKER, 512, 512},
    {{"texNoise"}, CLOUDS, 256, 256},
    {{"video", "webcam"}, STONE, 640, 360},
    {{""}, STONE, 512, 512},
};

static const stock cubes[] = {
    {{"585f9546", "cube00"}, SKY, 512, 512},
    {{"793a1056", "cube01"}, SKY, 64, 64},
    {{"550a8cce", "cube03"}, SKY, 64, 64},
    {{"0681c014", "cube05"}, SKY, 64, 64},
    {{""}, SKY, 256, 256},
};

static const stock volumes[] = {{{"27012b4e"}, GREY_NOISE, 32, 32}, {{""}, NOISE, 32, 32}};

// Each table ends with one that matches anything.
static const stock *stock_named(const stock *table, const char *name) {
    while (!strstr(name, table->marks[0]) && !(table->marks[1] && strstr(name, table->marks[1])))
        table++;
    return table;
}

static vec4s grey(float level) { return VEC4(level, level, level, 1); }

// It repeats every `period`, which is a power of two.
static float lattice(int x, int y, int period, uint32_t seed) {
    return hash_unit((uint32_t)((x & (period - 1)) + 4096 * (y & (period - 1))), seed);
}

// From 0 to 1, and seamless across the unit square.
static float clouds(vec2s uv, int octaves, uint32_t seed) {
    float sum = 0, total = 0, weight = 1;
    for (int period = 4; period < 4 << octaves; period *= 2) {
        float u = uv.x * (float)period, v = uv.y * (float)period;
        int x = (int)u, y = (int)v;
        float across = smoothstep(0, 1, u - (float)x), up = smoothstep(0, 1, v - (float)y);
        sum +=
            weight *
            mix(mix(lattice(x, y, period, seed), lattice(x + 1, y, period, seed), across),
                mix(lattice(x, y + 1, period, seed), lattice(x + 1, y + 1, period, seed), across),
                up);
        total += weight;
        weight *= 0.7f;
        seed++;
    }
    return sum / total;
}

// Green and alpha are red and blue moved by (37, 17), so that one fetch gives two layers of 3D
// noise.
static vec4s noise(int x, int y, int period, uint32_t seed) {
    return VEC4(lattice(x, y, period, seed), lattice(x - 37, y - 17, period, seed),
                lattice(x, y, period, seed + 1), lattice(x - 37, y - 17, period, seed + 1));
}

// Roberts's R2 sequence, "The Unreasonable Effectiveness of Quasirandom Sequences" (2018).
static vec4s fine_noise(int x, int y) {
    vec4s texel;
    for (int i = 0; i < 4; i++) {
        double turns =
            i & 1 ? 0.7548776662 * y + 0.5698402910 * x : 0.7548776662 * x + 0.5698402910 * y;
        texel.raw[i] =
            (float)fmod(turns * (i & 2 ? 2 : 1) + 0.15 * lattice(x, y, 1024, (uint32_t)i), 1);
    }
    return texel;
}

static float bayer(int x, int y) {
    int rank = 0;
    for (int bit = 0; bit < 3; bit++) rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (float)rank / 64;
}

// Sixteen rows of sixteen letters, by their codes from the top. Red is ink, and alpha the distance
// to its edge in cells, plus a half. A letter takes the middle half of its cell.
static vec4s font(vec2s uv) {
    enum { CELLS = 16, REACH = 2, PITCH = 2 * FONT_SIZE };
    float column = uv.x * CELLS, row = (1 - uv.y) * CELLS;
    int letter = (int)column + CELLS * (int)row;
    if (letter <= FONT_FIRST || letter >= FONT_FIRST + FONT_GLYPHS - 1)
        return VEC4(0, 0.5f, 0.5f, 1);
    float x = (fract(column) - 0.25f) * PITCH, y = (fract(row) - 0.25f) * PITCH;
    float nearest[2] = {REACH, REACH}; // To paper, and to ink.
    for (int j = (int)floorf(y) - REACH; j <= (int)floorf(y) + REACH; j++) {
        for (int i = (int)floorf(x) - REACH; i <= (int)floorf(x) + REACH; i++) {
            bool ink =
                i >= 0 && j >= 0 && i < FONT_SIZE && j < FONT_SIZE && font_pixel(letter, i, j);
            float dx = fmaxf(fabsf(x - (float)i - 0.5f) - 0.5f, 0),
                  dy = fmaxf(fabsf(y - (float)j - 0.5f) - 0.5f, 0);
            nearest[ink] = fminf(nearest[ink], sqrtf(dx * dx + dy * dy));
        }
    }
    return VEC4(nearest[1] > 0 ? 0 : 1, 0.5f, 0.5f, 0.5f + (nearest[1] - nearest[0]) / PITCH);
}

static vec4s sky(vec2s uv, int face) {
    float s = 2 * uv.x - 1, t = 2 * uv.y - 1;
    const vec3s faces[] = {VEC3(1, -t, -s), VEC3(-1, -t, s), VEC3(s, 1, t),
                           VEC3(s, -1, -t), VEC3(s, -t, 1),  VEC3(-s, -t, -1)};
    vec3s way = glms_vec3_normalize(faces[face]);
    float cloud = smoothstep(0.4f, 0.75f, noise_fbm(glms_vec3_scale(way, 3), 2));
    vec3s above = glms_vec3_lerp(VEC3(0.35f, 0.55f, 0.85f), VEC3(0.95f, 0.95f, 0.92f), cloud);
    vec3s below = glms_vec3_scale(VEC3(0.36f, 0.3f, 0.22f), 0.6f + 0.6f * cloud);
    return glms_vec4(glms_vec3_lerp(below, above, smoothstep(-0.1f, 0.1f, way.y)), 1);
}

static vec4s stone(vec2s uv, uint32_t seed) {
    float level = smoothstep(0.2f, 0.8f, clouds(uv, 6, seed));
    return VEC4(0.15f + 0.7f * level, 0.12f + 0.58f * level, 0.1f + 0.45f * level * level, 1);
}

static vec4s texel_of(const stock *like, int x, int y, int layer, uint32_t seed) {
    vec2s uv =
        VEC2(((float)x + 0.5f) / (float)like->width, ((float)y + 0.5f) / (float)like->height);
    switch (like->look) {
    case GREY_NOISE: return grey(lattice(x, y, like->width, seed + (uint32_t)layer));
    case NOISE: return noise(x, y, like->width, seed + 2 * (uint32_t)layer);
    case BLUE_NOISE: return fine_noise(x, y);
    case BAYER: return grey(bayer(x, y));
    case CHECKER: return grey((float)((int)(8 * uv.x + floorf(8 * uv.y)) & 1));
    case FONT: return font(uv);
    case SKY: return sky(uv, layer);
    case CLOUDS: return grey(clouds(uv, 5, seed));
    case STONE: break;
    }
    return stone(uv, seed);
}

const char *stand_in_make(arena *memory, const char *name, bool top_first,
                          gfx_texture_desc *media) {
    const stock *like = stock_named(media->cube ? cubes : media->layers ? volumes : pictures, name);
    media->width = like->width;
    media->height = like->height;
    media->layers *= like->width;
    int layers = media->cube ? 6 : max_int(media->layers, 1);
    // The noise has its shift the way that it is usually read: unflipped.
    bool flip =
        top_first ? like->look == FONT : like->look == NOISE && like->marks[1] && !media->layers;
    uint32_t seed = (uint32_t)fingerprint_text(0, name);
    uint8_t *byte = ARENA_NEW(memory, uint8_t, 4 * like->width * like->height * layers);
    media->pixels = byte;
    for (int row = 0; row < like->height * layers; row++) {
        int y = flip ? like->height - 1 - row : row % like->height;
        for (int x = 0; x < like->width; x++) {
            vec4s texel = texel_of(like, x, y, row / like->height, seed);
            for (int i = 0; i < 4; i++) *byte++ = (uint8_t)(255.99f * saturate(texel.raw[i]));
        }
    }
    const char *shape = media->cube ? " cube" : media->layers ? " volume" : "";
    return arena_format(memory, "%s (%dx%d%s)", look_names[like->look], like->width, like->height,
                        shape);
}
