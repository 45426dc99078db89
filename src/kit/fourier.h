// The discrete Fourier transform, two ways. Both give X[k] = sum of x[n] exp(-2 pi i k n / size).
#pragma once

#include <orrery/gfx.h>

typedef struct fourier {
    int size;                                               // A power of two.
    void (*run)(const struct fourier *self, vec2s *values); // In place; x is real, y imaginary.

    vec2s *turns; // Of the fast one.
    gfx_context *gfx;
    gfx_program program;
} fourier;

fourier fourier_fast(arena *memory, int size);

// Every term of every sum, with a pixel for each sum, as Guberniya's authors did it. `program` is
// "kit/fourier.frag". Its work grows as the square of `size`, which is at most 16,384.
fourier fourier_on_gpu(gfx_context *gfx, gfx_program program, int size);
