// The GLSL minifier. The driver is the oracle: a shader must compute the same before and after.
#include "gfx/host.h"
#include "support/minified.h"
#include "support/process.h"
#include "support/random_glsl.h"
#include <orrery/noise.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 8 };

#define V450 "#version 450 core\n"
#define HEAD V450 "out vec4 o; uniform float seven;\n"
#define MAIN(code) "void main() { " code " }"
#define COVER "gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1);"

static gfx_context *open_gfx(test *t) {
    test_write("a.frag", "vec3 scene(vec2 pixel) { return vec3(0); }");
    return stage_open(t, "a.frag", "")->studio.gfx;
}

static const float *draw(test *t, gfx_context *gfx, const char *vertex, const char *fragment) {
    gfx_compile_log log;
    gfx_program program =
        gfx_program_create(gfx, "probe", (const char *[GFX_STAGES]){vertex, fragment}, &log);
    if (!program.id) print_error("%s\n", log.text);
    CHECK(program.id, "this does not compile:\n%s", fragment);
    gfx_texture target =
        gfx_texture_create(gfx, &(gfx_texture_desc){"probe", WIDTH, 1, .format = GFX_RGBA32F});
    gfx_pass(gfx, &(gfx_pass_desc){.program = program,
                                   .target = target,
                                   .inputs = GFX_INPUTS(gfx_float("seven", 7),
                                                        gfx_float("lamp.glow.power", 3))});
    float *pixels = ARENA_NEW(&t->memory, float, 4 * WIDTH);
    gfx_read(gfx, target, pixels);
    CHECK_OK(t, gfx_check(gfx, &t->err));
    gfx_program_destroy(gfx, program);
    return pixels;
}

// The first text is a vertex shader, and all the others are drawn with it.
static minified check_same(test *t, gfx_context *gfx, const char *const *texts, int count) {
    const char **small = arena_copy(&t->memory, texts, sizeof *texts * (size_t)count);
    minified result = test_minify(t, small, (minify_desc){.count = count});
    for (int i = 1; i < count; i++) {
        const float *before = draw(t, gfx, texts[0], texts[i]),
                    *after = draw(t, gfx, small[0], small[i]);
        for (int k = 0; k < 4 * WIDTH; k++)
            CHECK(before[k] == after[k], "%g became %g in\n%s\n%s", before[k], after[k], texts[i],
                  small[i]);
    }
    return result;
}

static const char *minified_alone(test *t, const char *source) {
    const char **texts = arena_copy(&t->memory, &source, sizeof source);
    test_minify(t, texts, (minify_desc){.count = 1});
    return *texts;
}

TEST(what_is_not_needed_goes) {
    assert_string_equal(
        minified_alone(t, V450 "uniform float unused, gain; /* Why. */ out vec4 color;\n"
                               "const float HALF = 0.500, SPARE = 2.0; struct Spare { int a; };\n"
                               "float dead() { return unused * SPARE; }\n"
                               "#define TWICE(x) ((x) * 2.0)\n"
                               "void main() { float level = gain + HALF;\n"
                               "    if (level > 0.0) { color.rg = vec2(TWICE(gain), 1.0); } }"),
        "#version 450\nuniform float gain;out vec4 A;"
        "void main(){if(gain+.5>0)A.xy=vec2(gain*2,1);}");
}

TEST(awkward_shaders_compute_the_same) {
    static const char *const shaders[] = {
        V450 MAIN(COVER),
        // Conversions, which a value would lose with its name.
        HEAD "const float ONE = 1; const uint BIG = -1;" MAIN(
            "float a = int(seven); double d = seven; o = vec4(ONE / 2, a / 2, BIG / 2, d / 3.);"),
        HEAD MAIN(
            "int i = int(seven); o = vec4(1. / 2., i / 2., 1. / i, -1. / -2. + min(i, 9) / 2.);"),
        HEAD "float f(float x) { return 1.; } float f(int x) { return 2.; }" MAIN(
            "float a = 1; o = vec4(f(a), f(1.), f(seven > 0 ? 1. : 2.), (2.).x / 4);"),
        // Overloads of built-in functions, prototypes, and names that are hidden.
        HEAD "float cross(vec2 a, vec2 b) { return a.x * b.y; } float late(float, out float);"
             "void main(void) { float step = seven, x = 1., y = x; late(step, x);"
             " o = vec4(cross(vec2(step), vec2(2)), x, y, 0); }"
             "float late(float seven, out float o) { return o = seven + 1.; }",
        HEAD MAIN(
            "float a = seven; a++; { float a = a * 2., b = a++; o.x = a + b; } o.yzw = vec3(a);"),
        HEAD MAIN("float s = seven; s++; o = vec4(0); for (float i = 0.; i < 20.; i += s) {"
                  " float k = i; k++; if (k < 2.) continue; o += k; }"),
        // Fields that look like swizzles, or that C names.
        HEAD "struct S { float rgb, b, length; vec3 dir; }; struct T { S dir; int st[2]; };" MAIN(
            "T t = { { 1., seven, 3., vec3(4, 5, 6) }, { 7, 8, } };"
            " o = vec4(t.dir.rgb + t.dir.b, t.dir.dir.b, t.st.length(), t.dir.dir.rgb.st.t);"),
        HEAD "struct Glow { float power; }; struct Lamp { Glow glow; }; uniform Lamp lamp;" MAIN(
            "o = vec4(lamp.glow.power);"),
        HEAD "struct { float x, deep; } one, two; const int N = 2; float[N] row, rows[N];" MAIN(
            "two.deep = rows[1][0] = seven; one = two; row = rows[1]; o = vec4(one.deep + "
            "row[0]);"),
        HEAD "struct Lens { float near, far; };" MAIN(
            "Lens lens = Lens(seven, 9.); o = vec4(lens.near, gl_DepthRange.far, lens.far, 0);"),
        // Order, and effects.
        HEAD "float g = 1.; float next() { return g *= 2.; } float early = next();" MAIN(
            "float a = g, b = next(), c = seven, d = c, whole, part = modf(2.5, c);"
            " o = vec4(b, a, d, c);"),
        HEAD MAIN("int i = 5; vec2 v = vec2(seven); o = vec4(1); if (seven < 0.) o.x = v[i];"),
        HEAD MAIN("o = vec4(0); if (seven < 0.) { if (seven < 9.) o.x++; } else o.y++;"
                  " if (seven > 0.) { for (;;) if (o.z++ > 2.) break; } else o.w++;"),
        HEAD MAIN("float a = seven, b = 2.; int i = 0xE + 1; o = vec4(a - -b, a++ + ++b, - --a,"
                  " (a, i)); (o.x) += a > 1. ? b = 3. : (a = 2.);"),
        // Functions that are called once.
        HEAD "float g = 1.; float peek() { return g * 2.; } float poke() { return g++; }"
             "float twice(float x) { return x * 2.; } float half_of(float x) { return x / 2; }"
             "float whole(int x) { return x; } float sum(float x, float y) { return x + x; }" MAIN(
                 "float a = seven; o = vec4(peek() + poke(), twice(a) + a++, half_of(1) + whole(1) "
                 "/ 2, sum(a--, 1.));"),
        HEAD "float f(float x) { return 1.; } float early() { return f(1); }"
             "float f(int x) { return 2.; } int beyond() { return 9; }" MAIN(
                 "o = vec4(early()); if (seven < 0.) o[beyond()] = 1.;"),
        // The preprocessor.
        HEAD "#define JOIN(a, b) a##b\n#define N 3\n#define VEC(n) JOIN(vec, n)\n" MAIN(
            "o = vec4(VEC(N)(JOIN(se, ven)), JOIN(1, 2));"),
        HEAD "float f(float x) { return x + 1.; } float g = 3.;\n#define f(x) f(f(x))\n"
             "#define g (g + 1.)\n#define h f\n#define CALL(m, x) m(x)\n#define NONE()\n" MAIN(
                 "o = vec4(f(g), h(seven), CALL(f, 1.) NONE(), __VERSION__);"),
        HEAD "#define A 2\n#if A * 3 - 1 == 5 && !defined B\n#undef A\n#define A 3\n#if 0\n"
             "#extension it's\n#else\n#define B (A) \\\n + 1\n#endif\n#elif 1\n#error\n#endif\n"
             "#ifdef GL_ES\nnot code\n#endif\n" MAIN("o = vec4(B);"),
    };
    gfx_context *gfx = open_gfx(t);
    minified together = check_same(t, gfx, shaders, COUNT_OF(shaders));
    for (int i = 1; i < COUNT_OF(shaders); i++) {
        CHECK(!together.left_alone[i], "left alone for %s: %s", together.left_alone[i], shaders[i]);
        check_same(t, gfx, (const char *[]){shaders[0], shaders[i]}, 2);
    }
}

#define SENDS                                                                                      \
    V450 "out float first, second; out Block { float third; } sent;" MAIN(                         \
        COVER "first = 1.; second = 2.; sent.third = 3.;")
#define RECEIVES                                                                                   \
    "in float unsent, second, first; in Block { float third; } got;" MAIN(                         \
        "o = vec4(first, second, got.third, seven);")

TEST(stages_still_meet) { check_same(t, open_gfx(t), (const char *[]){SENDS, HEAD RECEIVES}, 2); }

TEST(a_member_of_a_block_may_hide_a_built_in_function) {
    const char *const shaders[] = {V450 "out Block { flat int step; };" MAIN(COVER "step = 3;"),
                                   HEAD
                                   "in Block { flat int step; };" MAIN("o = vec4(step / 2.);")};
    check_same(t, open_gfx(t), shaders, COUNT_OF(shaders));
}

TEST(what_is_unsure_is_left_alone_and_still_meets_the_other_stage) {
    static const char *const shaders[] = {
        HEAD "#ifdef GL_ARB_gpu_shader5\n#define seven (8.)\n#endif\n" RECEIVES,
        V450 "#extension GL_ARB_gpu_shader5 : enable\n#pragma optimize(off)\n"
             "out vec4 o; uniform float seven;\n#if 0\ncaf\xC3\xA9\n#endif\n" RECEIVES,
        HEAD "\n\n/*\n*/\n" MAIN("o = vec4(__LINE__);"),
        HEAD "#define GROW(sign) o sign= 2.\n" MAIN("o = vec4(1); GROW(*);"),
        HEAD MAIN("struct S { float a; } s = S(seven); o = vec4(s.a - -1.);"),
    };
    gfx_context *gfx = open_gfx(t);
    for (int i = 0; i < COUNT_OF(shaders); i++)
        CHECK(check_same(t, gfx, (const char *[]){SENDS, shaders[i]}, 2).left_alone[1],
              "it was sure of %s", shaders[i]);
}

TEST(shared_text_is_stored_once_and_every_byte_is_accounted_for) {
#define LIBRARY HEAD "float f() { return seven * .123456; }"
    const char *const texts[] = {LIBRARY MAIN("o = vec4(f());"), LIBRARY MAIN("o.x = f();")};
    minify_desc desc = {.sources = texts, .count = COUNT_OF(texts)};
    minified small = minify(&t->memory, &desc), again = minify(&t->memory, &desc);
    CHECK(small.size == again.size && !memcmp(small.bytes, again.bytes, small.size), "it varies");
    const uint8_t *found = memmem(small.bytes, small.size, ".123456", 7);
    CHECK(found && !memmem(found + 1, small.size - (size_t)(found + 1 - small.bytes), ".123456", 7),
          "not once");
    size_t total = 0;
    for (int i = 0; i < small.spans.count; i++) total += small.spans.items[i].size;
    assert_int_equal(total, small.size);
}

TEST(any_float_keeps_its_value) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        double scale = pow(10, (int)(seed % 60) - 30);
        float value = (float)(scale * (hash_pcg(seed) % (seed % 7 ? 1000 : 1000000000)));
        const char *text =
            minified_alone(t, arena_format(&t->memory, V450 MAIN("f(%.12e);"), (double)value));
        const char *number = strstr(text, "f(") + 2;
        CHECK(strtof(number, NULL) == value && strpbrk(number, ".e"), "%.9g became %s", value,
              text);
    }
}

// SEEDS in the environment asks for more of them.
TEST(random_shaders_compute_the_same) {
    enum { FAMILY = 3 };
    gfx_context *gfx = open_gfx(t);
    const char *seeds = getenv("SEEDS");
    uint32_t families = seeds ? (uint32_t)strtol(seeds, NULL, 10) : 12;
    for (uint32_t family = 0; family < families; family++) {
        const char *version = family % 2 ? V450 : "#version 300 es\n";
        const char *texts[1 + FAMILY] = {arena_format(&t->memory, "%s" MAIN(COVER), version)};
        for (uint32_t i = 1; i <= FAMILY; i++)
            texts[i] = arena_format(&t->memory, "%s%s", version,
                                    random_glsl(&t->memory, family, 2 * (FAMILY * family + i)));
        minified small = check_same(t, gfx, texts, COUNT_OF(texts));
        for (int i = 1; i <= FAMILY; i++) CHECK(!small.left_alone[i], "%s", small.left_alone[i]);
    }
}

TEST(broken_shaders_pass_through_without_harm) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        char *text = arena_format(&t->memory, V450 "%s", random_glsl(&t->memory, seed, seed));
        size_t length = strlen(text), at = hash_pcg(seed) % length;
        size_t cut = seed % 5 ? hash_pcg(~seed) % 12 : length;
        if (at + cut > length) cut = length - at;
        memmove(text + at, text + at + cut, length - at - cut + 1);
        minified_alone(t, text);
    }
    minified_alone(t, "");
    char *deep = memset(arena_alloc(&t->memory, 100001), '(', 100000);
    minified_alone(t, arena_format(&t->memory, V450 MAIN("%s"), deep));
}

TEST(the_built_in_shaders_pass_glslang_in_both_dialects) {
    check_minified_is_valid(t, orrery_data.shaders, GLSL_450);
    check_minified_is_valid(t, orrery_data.shaders, GLSL_ES_300);
}

TEST(the_template_draws_the_same_bytes) {
    check_minified_draws_the_same(t, ORRERY_DATA "/starter", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(what_is_not_needed_goes),
        RUN(awkward_shaders_compute_the_same),
        RUN(stages_still_meet),
        RUN(a_member_of_a_block_may_hide_a_built_in_function),
        RUN(what_is_unsure_is_left_alone_and_still_meets_the_other_stage),
        RUN(shared_text_is_stored_once_and_every_byte_is_accounted_for),
        RUN(any_float_keeps_its_value),
        RUN(random_shaders_compute_the_same),
        RUN(broken_shaders_pass_through_without_harm),
        RUN(the_built_in_shaders_pass_glslang_in_both_dialects),
        RUN(the_template_draws_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
