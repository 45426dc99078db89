#include "kit/fourier.h"

#include "gfx/host.h"

static void order_by_reversed_bits(vec2s *values, int size) {
    for (int i = 1, reversed = 0; i < size; i++) {
        int bit = size / 2;
        for (; reversed & bit; bit /= 2) reversed ^= bit;
        reversed |= bit;
        if (i >= reversed) continue;
        vec2s moved = values[i];
        values[i] = values[reversed];
        values[reversed] = moved;
    }
}

// Cooley and Tukey (1965): each round joins pairs of transforms into ones of twice the length.
static void run_fast(const fourier *self, vec2s *values) {
    order_by_reversed_bits(values, self->size);
    for (int half = 1; half < self->size; half *= 2)
        for (vec2s *even = values; even < values + self->size; even += 2 * half)
            for (int k = 0; k < half; k++) {
                vec2s odd = even[half + k], turn = self->turns[half + k];
                vec2s turned =
                    VEC2(odd.x * turn.x - odd.y * turn.y, odd.x * turn.y + odd.y * turn.x);
                even[half + k] = glms_vec2_sub(even[k], turned);
                even[k] = glms_vec2_add(even[k], turned);
            }
}

fourier fourier_fast(arena *memory, int size) {
    fourier made = {.size = size, .run = run_fast, .turns = ARENA_NEW(memory, vec2s, size)};
    for (int half = 1; half < size; half *= 2)
        for (int k = 0; k < half; k++) {
            float angle = -PI * (float)k / (float)half;
            made.turns[half + k] = VEC2(cosf(angle), sinf(angle));
        }
    return made;
}

static void run_on_gpu(const fourier *self, vec2s *values) {
    arena scratch = {0};
    vec4s *texels = ARENA_NEW(&scratch, vec4s, self->size);
    for (int i = 0; i < self->size; i++) texels[i] = VEC4(values[i].x, values[i].y, 0, 0);

    gfx_texture_desc shape = {"fourier", .width = min_int(self->size, 128), .format = GFX_RGBA32F};
    shape.height = self->size / shape.width;
    gfx_texture sums = gfx_texture_create(self->gfx, &shape);
    shape.pixels = texels;
    gfx_texture terms = gfx_texture_create(self->gfx, &shape);
    gfx_pass(self->gfx, &(gfx_pass_desc){.program = self->program,
                                         .target = sums,
                                         .inputs = GFX_INPUTS(gfx_sampler("terms", terms)),
                                         .lenient = true});
    gfx_read(self->gfx, sums, texels);

    for (int i = 0; i < self->size; i++) values[i] = VEC2(texels[i].x, texels[i].y);
    gfx_texture_destroy(self->gfx, terms);
    gfx_texture_destroy(self->gfx, sums);
    arena_free(&scratch);
}

fourier fourier_on_gpu(gfx_context *gfx, gfx_program program, int size) {
    return (fourier){.size = size, .run = run_on_gpu, .gfx = gfx, .program = program};
}
