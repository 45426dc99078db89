// The rings' radial profile. Its layout follows Saturn's: a faint inner ring with plateaus, a
// dense middle ring, a wide gap, an outer ring with a narrow gap, and a lone strand beyond.
#include "ringed_giant.h"

#include "gas_giant.h"

enum { PROFILE_TEXELS = 8192 };

// In radii of the planet. ringed_giant.glsl has the same span.
static const float PROFILE_FROM = 1.2f, PROFILE_TO = 2.4f;

// 1 between two radii, with edges as sharp as the profile can hold.
static float between(float from, float to, float radius) {
    const float edge = 0.0003f;
    return smoothstep(-edge, edge, radius - from) * smoothstep(-edge, edge, to - radius);
}

// In [-1, 1], with `count` features to a radius of the planet.
static float wobble(float radius, float count) {
    return 2 * noise_value(VEC3(radius * count, count, 0)) - 1;
}

// Grooves of every width, in patches, so that some stretches are smooth. Mostly within [-1, 1].
static float ringlets(float radius) {
    float sum = 0, count = 23;
    for (int octave = 0; octave < 7; octave++) {
        float patch = 0.65f + 0.5f * wobble(radius + 3, 0.13f * count + 5);
        sum += 0.36f * patch * clamp(1.6f * wobble(radius, count), -1, 1);
        count *= 2.1f;
    }
    return sum;
}

// A moon's resonance raises a train of waves, which tighten and die away outward.
static float density_wave(float from, float radius) {
    float past = fmaxf(radius - from, 0) / 0.014f;
    return sinf(14 * past * (1 + past)) * expf(-past * past);
}

float ring_depth(float radius) {
    float r = radius, plateaus = smoothstep(0.25f, 0.4f, wobble(r, 95));
    float inner = between(1.24f, 1.525f, r) * (1 - between(1.447f, 1.454f, r)) *
                  (0.03f + smoothstep(1.2f, 1.5f, r) * (0.07f + 0.2f * plateaus));
    float middle = between(1.525f, 1.95f, r) *
                   (0.6f + 1.3f * smoothstep(1.6f, 1.72f, r) - 0.7f * smoothstep(1.8f, 1.9f, r));
    float division = between(1.962f, 2.025f, r) * (0.015f + 0.09f * plateaus) +
                     0.1f * between(2.008f, 2.025f, r);
    float outer = between(2.025f, 2.27f, r) * (1 - between(2.208f, 2.218f, r)) *
                  (1 - between(2.258f, 2.2605f, r)) * (0.8f - 0.42f * smoothstep(2.03f, 2.13f, r));
    float strands = 0.3f * between(2.3255f, 2.3275f, r) + 0.012f * between(2.32f, 2.334f, r) +
                    0.1f * between(2.2126f, 2.2134f, r);
    float waves = density_wave(2.07f, r) + density_wave(2.125f, r) + density_wave(2.17f, r);
    return (inner + middle + division + outer + strands) * expf(1.25f * ringlets(r) + 0.6f * waves);
}

// Brightness; stain, which is heavy where the ice is dense; whether there is ice at all; and what
// it hides at a slant, because mipmaps of depth itself would close the gaps.
static vec4s profile_texel(float radius) {
    float depth = ring_depth(radius);
    float stain = smoothstep(0.05f, 1.1f, depth) + 0.3f * wobble(radius, 13);
    float grooves = smoothstep(0.3f, 0.7f, wobble(radius, 310) * (0.7f + wobble(radius, 37)));
    float brightness = 0.82f * expf(1.05f * ringlets(radius + 5) - 1.1f * grooves);
    return VEC4(brightness, saturate(stain), 1 - expf(-40 * depth), 1 - expf(-2 * depth));
}

static void ringed_giant_load(void *state, scene_loader *load) {
    (void)state;
    scene_use(load, &part_gas_giant);
}

static void ringed_giant_bake(void *state, const scene_frame *f) {
    (void)state;
    vec4s *texels = ARENA_NEW(f->scratch, vec4s, PROFILE_TEXELS);
    for (int i = 0; i < PROFILE_TEXELS; i++)
        texels[i] =
            profile_texel(mix(PROFILE_FROM, PROFILE_TO, ((float)i + 0.5f) / PROFILE_TEXELS));
    gfx_texture profile =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"ring profile", PROFILE_TEXELS, 1,
                                                       .mipmaps = true, .pixels = texels});
    scene_provide(f, gfx_sampler("ring_profile", profile));
}

const scene_desc part_ringed_giant = {
    .name = "ringed_giant", .load = ringed_giant_load, .bake = ringed_giant_bake};
