// Shadertoy's rules, as the bytes that they put on the screen.
#include "load/glsl_mend.h"
#include "load/samples.h"
#include "support/imports.h"
#include "support/process.h"
#include <string.h>
#include <unistd.h>

enum { WHITE = 0xFFFFFF };

#define SHOW_CHANNEL MAIN_IMAGE "{ o = texelFetch(iChannel0, ivec2(p), 0) / 255.; }"
#define RAMP MAIN_IMAGE "{ o = vec4(floor(p.x), 255. - floor(p.x), 7, 0) / 255.; }"

TEST(the_uniforms_follow_the_demo) {
    test_write("a.frag", MAIN_IMAGE "{ o = vec4(iResolution == vec3(16, 8, 1) && p == vec2(.5) &&"
                                    " iTime == 2.5 && iGlobalTime == 2.5 && iFrame == 150 &&"
                                    " iFrameRate == 60. && abs(iTimeDelta * 60. - 1.) < 1e-6 &&"
                                    " iDate.yzw == vec3(0, 1, 2.5) && iSampleRate == 44100. &&"
                                    " iMouse == vec4(0) && iChannelResolution[2] == vec3(0) &&"
                                    " iChannelTime[1] == 0. && HW_PERFORMANCE == 1); }");
    CHECK_COLOR(color_of(t, "a.frag", 2.5), WHITE);
}

// Each of these must come out white.
TEST(what_webgl_accepts_means_the_same_here) {
    static const char *const shaders[] = {
        // Zeros, where the driver would otherwise be free to assume anything.
        MAIN_IMAGE "{ for (float i, k; i++ < 4.;) o += .25 + k; }",
        "float g; vec2 h[3];" MAIN_IMAGE "{ int a[2], b = 1; h[iFrame + 1].x++; a[iFrame]++;"
        " o = vec4(g + h[1].x + h[2].y) * float(a[0] + a[1] == b); }",
        "struct A { float x, y[2]; }; struct B { A a[2]; bool z; };\n"
        "void f(out B b, out float c) { c++; b.a[1].y[1]++; }\n" MAIN_IMAGE
        "{ B b, d; float c = 9.; f(b, c); o = vec4(c * b.a[1].y[1] + d.a[0].x + float(d.z)); }",
        "#define V vec4\n#define mainImage(o, p) { V c; for (float i; i++ < 2.;) c += .5; o = c; }",
        "#define FIELDS float a; float b;\n#define ARGS float a, float b\n"
        "struct S { FIELDS }; float f(ARGS) { return a + b; }" MAIN_IMAGE
        "{ S s; o += f(.5, .5); }",
        "#if 0\n it's { not ( code\n#endif\n#ifdef X\nvoid f(int a) {\n#else\nvoid f() "
        "{\n#endif\n}\n"
        "float g[2];" MAIN_IMAGE "{ o += g[iFrame] + 1.; }",
        "#define mainImage(o, p) float a[2], b; a[iFrame]++; o += a[0] + a[1] + b",
        "#define Main void mainImage(out vec4 o, vec2 p) { o++;\n"
        "Main float a, b[2]; b[iFrame]--; o += a + b[1]; }",
        // Names that are taken on the desktop, and in Orrery's own shaders.
        "float fma(float x) { return x; } vec2 noise2(float x) { return vec2(x); }\n"
        "float time, PI = 1., resolution; vec3 scene(vec2 pixel) { return vec3(1); }" MAIN_IMAGE
        "{ float sample = 1., buffer = sample, shared = buffer, filter = shared, packed = filter;"
        " o = vec4(scene(p) * fma(packed) * noise2(PI).y, 0); }",
        // The ways of WebGL 1.
        "#ifdef GL_ES\nprecision mediump float;\n#define ONE 1.\n#endif\n"
        "#extension GL_OES_standard_derivatives : enable\n" MAIN_IMAGE
        "{ vec4 texture = texture2D(iChannel0, p) + textureCube(iChannel1, p.xyy); o = texture + "
        "ONE; }",
        "float max(float a, float b, float c) { return max(a, max(b, c)); }\n"
        "float round(float x) { return floor(x + .5); }" MAIN_IMAGE
        "{ o += max(0., round(.7), 0.); }",
        // What comes along when a shader is pasted.
        "#version 300 es\nuniform vec3 iResolution;\nuniform float iTime, "
        "iChannelTime[4];\n" MAIN_IMAGE "{ o += iResolution.z; }",
        "\xEF\xBB\xBF// caf\xC3\xA9 \"\r\n#define ONE /* on\r\n two */ \\\r\n 1.\r\n" MAIN_IMAGE
        "{\xC2\xA0o += ONE; // \\\r\n o *= 0.;\r\n}",
        "uniform float third = 1. / 3.;\nuniform mat2 turn = mat2(1);\nuniform float "
        "unset;\n" MAIN_IMAGE "{ o += 3. * third * turn[0].x + unset; st_assert(true); }",
        "void mainImage(inout vec4 o, inout vec2 p) { p *= 2.; o += p.x; }",
    };
    for (int i = 0; i < COUNT_OF(shaders); i++) {
        test_write("a.frag", shaders[i]);
        CHECK(color_of(t, "a.frag", 0) == WHITE, "not white: %s", shaders[i]);
    }
}

// Rubbish is often zero by luck, so a picture cannot prove that a variable was given one.
TEST(zeros_are_written_where_webgl_has_them_and_nowhere_else) {
    static const char *const cases[][2] = {
        {"vec2 a, b = f(c, d), e;", "vec2 a = vec2(0), b = f(c, d), e = vec2(0);"},
        {"void f() { for (highp int i; ;) {} }", "int i = int(0);"},
        {"void f(in int a, out int b, inout int c) {}", "{ b = int(0);}"},
        {"void f() { int a[N + 1]; }", "< int(N + 1); orrery_i++) a[orrery_i] = int(0); }"},
        {"#if 0\nit's { not ( code\n#endif\n;\nint a[2];", "bool orrery_filled1 = orrery_fill1();"},
        {"#if 0\nit's not code\n#endif\nint a;", "int a = int(0);"},
        {"#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}\nint a[2];", "orrery_fill1()"},
        {"struct S { int a; }; S s;",
         "orrery_s.a = int(0); return orrery_s; } S s = orrery_zero1();"},
        {"#define V vec3\nV a;", "V a = V(0);"},
        {"#define mainImage(o, p) int a;", "int a = int(0);"},
        {"#define Main void f() {\nMain int a; }", "int a = int(0);"},
        {"uniform int a; in vec2 b; uniform U { int c; }; int f(int d, int e);", NULL},
        {"#define FIELDS int a; int b;\n#define INIT c = 1\nint INIT;", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        glsl_tokens tokens = glsl_tokenize(&t->memory, cases[i][0]);
        glsl_zero_variables(&tokens);
        CHECK_CONTAINS(glsl_join(&t->memory, &tokens), cases[i][cases[i][1] != NULL]);
    }
}

TEST(a_uniform_with_a_value_is_a_parameter) {
    TOY_WRITE(t, "a.json", DIALECT_SITE,
              {"common", .code = "uniform float time = 0.2; // [0, 1] Red"},
              {"image", .code = "uniform Notes kick = \"beat\";\n" MAIN_IMAGE
                                "{ o = vec4(time, 0, kick.since, 1); }"});
    CHECK_COLOR(color_of(t, "a.json", 0.2), 0x330033);
    stage *s = stage_open(t, "a.json", "a.time=1");
    CHECK_COLOR(color_at(stage_capture(t, s, frame_at(0, 8, 8)), 0, 0), 0xFF0000);
}

TEST(a_buffer_sees_this_frame_of_earlier_ones_and_the_last_of_the_rest) {
    for (toy_dialect dialect = DIALECT_SITE; dialect <= DIALECT_API; dialect++) {
        TOY_WRITE(
            t, "a.json", dialect,
            {"image", MAIN_IMAGE "{ o = vec4(AT(iChannel0).xy, AT(iChannel1).x, 0) / 255.; }",
             .inputs = {{"buffer", .what = "A"}, {"buffer", .what = "D"}}},
            {"common", .code = "#define AT(c) texelFetch(c, ivec2(p), 0)"},
            {"buffer",
             MAIN_IMAGE "{ o = vec4(AT(iChannel0).x + 1., AT(iChannel1).x, 0, 0); }",
             "A",
             {{"buffer", .what = "A"}, {"buffer", .what = "D"}}},
            {"buffer", MAIN_IMAGE "{ o = AT(iChannel0) * 2.; }", "D", {{"buffer", .what = "A"}}});
        CHECK_COLOR(color_of(t, "a.json", 0), 0x010002);
        CHECK_COLOR(color_of(t, "a.json", 9 / 60.0), 0x0A1214);
    }
}

TEST(pasted_tabs_are_wired_by_their_directives) {
    column_write(t, "two.png", (const uint32_t[]){0x100000, 0x300000}, 2);
    test_write(
        "a.frag",
        "#define AT(c) texelFetch(c, ivec2(p), 0)\n"
        "#pragma tab Image iChannel0=BufferD iChannel1=CubeA iChannel3=two.png,nearest\n" MAIN_IMAGE
        "{ o.rgb = vec3(AT(iChannel0).x / 255., texture(iChannel1, vec3(1)).x,"
        " texture(iChannel3, vec2(1.4)).r); }\n"
        "#pragma tab BufferD iChannel0=BufferB // Twice it.\n" MAIN_IMAGE
        "{ o = 2. * AT(iChannel0); }\n"
        "#pragma tab CubeA\n"
        "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 d) { o += .2; }\n"
        "#pragma tab BufferB iChannel0=BufferB\n" MAIN_IMAGE "{ o = AT(iChannel0) + 1.; }");
    CHECK_COLOR(color_of(t, "a.frag", 2 / 60.0), 0x063330);

    static const char *const faults[][2] = {
        {"#pragma tab Image\n#pragma tab Common\n\nint a = b;", "a.frag:Common:4: "},
        {"#pragma tab Buffer A", "a.frag:1: no tab \"Buffer\"; did you mean \"BufferA\"?"},
        {"#pragma tab Image\n#pragma tab image", "a.frag:2: Image began on line 1"},
        {"#pragma tab BufferA", "it has no Image"},
        {"#pragma tab Image iChannel4=music", "no channel \"iChannel4\""},
        {"#pragma tab Image iChannel0=BufferA", "a.frag:1: there is no Buffer A"},
        {"#pragma tab Image iChannel0=music,wrap", "no filter or wrap \"wrap\""},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        test_write("a.frag", arena_format(&t->memory, "%s\n" MAIN_IMAGE "{}", faults[i][0]));
        CHECK_CONTAINS(refusal_of(t, "a.frag"), faults[i][1]);
    }
}

TEST(a_discarded_pixel_keeps_its_value) {
    TOY_WRITE(
        t, "a.json", DIALECT_SITE, {"image", SHOW_CHANNEL, .inputs = {{"buffer", .what = "A"}}},
        {"buffer", MAIN_IMAGE "{ if (iFrame > 2) discard; o = vec4(iFrame); }", .output = "A"});
    CHECK_COLOR(color_of(t, "a.json", 0.5), 0x020202);
}

TEST(cube_a_is_drawn_by_direction) {
    TOY_WRITE(t, "a.json", DIALECT_API,
              {"image",
               MAIN_IMAGE
               "{ vec3 d = normalize(vec3(sin(p.x), p.y - 4., cos(p.x)) * vec3(3, 2, 3));"
               " o = vec4(distance(texture(iChannel0, d).xyz, d) < .01 && iChannelResolution[0].x "
               "== 1024.); }",
               .inputs = {{"cubemap", .what = "cube"}}},
              {"cubemap", "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 d) { o.xyz = d; }",
               .output = "cube"});
    picture shot = stage_capture(t, stage_open(t, "a.json", ""), frame_at(0, 16, 8));
    for (int i = 0; i < 16 * 8; i++) CHECK_COLOR(color_at(shot, i % 16, i / 16), WHITE);
}

TEST(each_input_has_its_own_filter_wrap_flip_and_srgb) {
    static const struct {
        toy_input input;
        const char *read;
        uint32_t color;
    } cases[] = {
        {{.vflip = true}, "texture(iChannel0, vec2(.4))", 0x000080},
        {{.vflip = false}, "texture(iChannel0, vec2(.4))", 0xFE0000},
        {{.vflip = true, .srgb = true}, "texture(iChannel0, vec2(.4))", 0x000037},
        {{.filter = "linear"}, "texture(iChannel0, vec2(.5))", 0x7F0040},
        {{.filter = "mipmap"}, "textureLod(iChannel0, vec2(.25), 1.)", 0x7F0040},
        {{.wrap = "clamp"}, "texture(iChannel0, vec2(1.25))", 0x000080},
        {{.wrap = "repeat"}, "texture(iChannel0, vec2(1.25))", 0xFE0000},
        {{0},
         "vec4(iCh0.size * float(iCh0.loaded) / 255., 0) + texture(iCh0.sampler, p).g",
         0x010201},
    };
    column_write(t, "media/a/x.png", (const uint32_t[]){0xFE0000, 0x000080}, 2);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        toy_input input = cases[i].input;
        input.kind = "texture";
        input.what = "/media/a/x.png";
        TOY_WRITE(t, "a.json", DIALECT_SITE,
                  {"image", arena_format(&t->memory, MAIN_IMAGE "{ o = %s; }", cases[i].read),
                   .inputs = {input}});
        CHECK_COLOR(color_of(t, "a.json", 0), cases[i].color);
    }
}

TEST(a_buffer_has_mipmaps_if_a_reader_wants_them) {
    TOY_WRITE(t, "a.json", DIALECT_SITE,
              {"image", MAIN_IMAGE "{ o = textureLod(iChannel0, p, 9.) / 255.; }",
               .inputs = {{"buffer", "A", .filter = "mipmap"}}},
              {"buffer", MAIN_IMAGE "{ o = vec4(p * 2., 0, 0); }", .output = "A"});
    CHECK_COLOR(color_of(t, "a.json", 0), 0x100800);
}

TEST(cubes_and_volumes_come_from_files_beside_the_export) {
    static const uint8_t volume[] = {'B', 'I', 'N', 0, 1, 0, 0, 0, 1, 0, 0,
                                     0,   2,   0,   0, 0, 1, 0, 0, 0, 5, 9};
    test_write_bytes("v.bin", volume, sizeof volume);
    column_write(t, "c.png", (const uint32_t[]){0x110000}, 1);
    column_write(t, "c_3.png", (const uint32_t[]){0x330000}, 1);
    TOY_WRITE(
        t, "a.json", DIALECT_API,
        {"image",
         MAIN_IMAGE "{ o.rgb = vec3(texture(iChannel0, vec3(1, 0, 0)).r,"
                    " texture(iChannel0, vec3(0, -1, 0)).r, texture(iChannel1, vec3(.9)).r); }",
         .inputs = {{"cubemap", .what = "/media/a/c.png"}, {"volume", .what = "/media/a/v.bin"}}});
    CHECK_COLOR(color_of(t, "a.json", 0), 0x113309);
}

TEST(missing_media_gets_a_stand_in_of_its_kind_and_size_and_a_notice) {
    TOY_WRITE(
        t, "a.json", DIALECT_API,
        {"image",
         MAIN_IMAGE
         "{ ivec2 at = ivec2(p); o = vec4(textureSize(iChannel0, 0).x == 256 &&"
         " texelFetch(iChannel0, at, 0).r == texelFetch(iChannel0, at + ivec2(37, 17), 0).g &&"
         " textureSize(iChannel1, 0).x == 64 && textureSize(iChannel2, 0) == ivec3(32) &&"
         " texture(iChannel3, vec2(.01, .25)).r > .3); }",
         .inputs = {{"texture", .what = "/media/a/f735bee5b6.png"},
                    {"cubemap", .what = "/media/a/793a105653.png"},
                    {"volume", .what = "/media/a/27012b4ead.bin"},
                    {"music", .what = "/media/a/song.mp3"}}});
    CHECK_COLOR(color_of(t, "a.json", 1.1), WHITE);
    const char *notes = ORRERY(t, "list", "a.json")->err;
    CHECK_CONTAINS(notes, "f735bee5b6.png");
    CHECK_CONTAINS(notes, "793a105653.png");
    CHECK_CONTAINS(notes, "27012b4ead.bin");
    CHECK_CONTAINS(notes, "song.mp3");

    test_write("b.frag", MAIN_IMAGE "{ o = texture(iChannel1, p); }");
    column_write(t, "b.iChannel1.png", (const uint32_t[]){0x123456}, 1);
    CHECK_COLOR(color_of(t, "b.frag", 0), 0x123456);
}

TEST(a_pasted_channel_that_is_read_by_rows_is_the_music) {
    test_write("scenes/a.frag", MAIN_IMAGE
               "{ o.r = texture(iChannel0, vec2(sin(p.x), .75)).r;"
               " o.g = texelFetch(iChannel0, ivec2(9, 0), 0).r; o.b = iChannelTime[0] / 5.; }");
    test_write("demo.timeline", "a 4\n");
    CHECK_COLOR(color_of(t, ".", 1), 0x800033); // Silence.
    CHECK(color_of(t, "scenes/a.frag", 1) >> 8 & 255, "alone, it has no stand-in");
}

TEST(the_mouse_and_the_keys_arrive) {
    TOY_WRITE(
        t, "a.json", DIALECT_SITE,
        {"image",
         "#define KEY(x, y) texelFetch(iChannel0, ivec2(x, y), 0).r\n" MAIN_IMAGE
         "{ o.rgb = vec3(iMouse == vec4(8, 2, 4, -6), KEY(65, 0) * KEY(66, 2), KEY(65, 1)); }",
         .inputs = {{.kind = "keyboard"}}});
    live_input live = {
        0.5f, 0.25f, 0.25f, 0.75f, .held = true, .key_held[65] = true, .key_toggled[66] = true};
    demo_request request = frame_at(0, 16, 8);
    request.live = &live;
    CHECK_COLOR(color_at(stage_capture(t, stage_open(t, "a.json", ""), request), 0, 0), 0xFFFF00);
}

TEST(a_lone_exports_sound_pass_is_its_music_and_its_audio_texture) {
    static const char *const sounds[] = {
        "vec2 mainSound(int sample, float t) { return vec2(.5, sample < 441000 ? 0. : -.25); }",
        "vec2 mainSound(float t) { return vec2(.5, t < 10. ? 0. : -.25); }"};
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        TOY_WRITE(t, "a.json", DIALECT_SITE, {"sound", .code = sounds[i]},
                  {"common", .code = "uniform Notes kick = \"beat\";"},
                  {"image", MAIN_IMAGE "{ o += texture(iChannel0, vec2(.5, .75)).r; }",
                   .inputs = {{.kind = "mic"}}});
        stage *s = stage_open(t, "a.json", "");
        CHECK(music_frames(s->project->song) == 180 * MUSIC_RATE, "not three minutes");
        song_samples *samples = music_samples(s->project->song);
        samples_make(samples, 11 * MUSIC_RATE);
        const int16_t *at_ten = samples->stereo + 2 * 10 * MUSIC_RATE;
        CHECK_NEAR(at_ten[-1000], 16384, 2); // Rounding, and the resampler's ripple.
        CHECK_NEAR(at_ten[-999], 0, 2);
        CHECK_NEAR(at_ten[1001], -8192, 2);
        CHECK_NEAR(color_at(stage_capture(t, s, frame_at(1, 8, 8)), 0, 0) & 255, 160, 1);
        stage_close(s);
    }
}

static int largest_difference(picture a, picture b) {
    int largest = 0;
    for (int i = 0; i < 3 * a.width * a.height; i++)
        largest = max_int(largest, abs(a.rgb[i] - b.rgb[i]));
    return largest;
}

// At 60 bpm: 0 ramp, 4 glow with a way in, 8 ramp with a way in, 12 ramp under a + row, 16 over
// one.
TEST(every_byte_comes_out_and_nothing_pops_in_transitions_or_under_rows) {
    test_write("show/scenes/ramp.frag", RAMP);
    test_write("show/scenes/glow.frag", "vec3 scene(vec2 pixel) { return vec3(pixel.x / 64.0); }");
    test_write("show/demo.timeline",
               "bpm = 60\nramp 4 crossfade 1\nglow 4 crossfade 2 post.grain=0\n"
               "ramp 4 crossfade 2 post.exposure=9\nramp 4\n+ fade 2 at=1\n"
               "glow 4 post.grain=0\n+ ramp 3 crossfade 1 at=1\n");
    stage *s = stage_open(t, "show", "");
    picture ramp = stage_capture(t, s, frame_at(2, 256, 4)),
            glow = stage_capture(t, s, frame_at(7, 256, 4));
    for (uint32_t x = 0; x < 256; x++)
        CHECK_COLOR(color_at(ramp, (int)x, 0), x << 16 | (255 - x) << 8 | 7);
    const double like_ramp[] = {0.9999, 4, 9.9999, 13, 17.9999, 19}, like_glow[] = {5.9999, 8, 17};
    for (int i = 0; i < COUNT_OF(like_ramp); i++)
        CHECK(same_picture(stage_capture(t, s, frame_at(like_ramp[i], 256, 4)), ramp),
              "a pop at %g", like_ramp[i]);
    for (int i = 0; i < COUNT_OF(like_glow); i++)
        CHECK(same_picture(stage_capture(t, s, frame_at(like_glow[i], 256, 4)), glow),
              "a pop at %g", like_glow[i]);
    const double mixed[] = {0.5, 5, 9, 14, 17.5};
    for (int i = 0; i < COUNT_OF(mixed); i++)
        CHECK(largest_difference(stage_capture(t, s, frame_at(mixed[i], 256, 4)), ramp) > 40,
              "no mixture at %g", mixed[i]);
}

TEST(a_fault_names_the_file_the_pass_and_the_line) {
    test_write("a.frag", "/* one\ntwo */ #define A \\\n 1\n" MAIN_IMAGE "{\n o = unknown; }");
    CHECK_CONTAINS(refusal_of(t, "a.frag"), "a.frag:5: ");
    test_write("show/demo.timeline", "a 4\n");
    TOY_WRITE(t, "show/scenes/a.json", DIALECT_API, {"image", .code = RAMP},
              {"common", .code = "\n\n\n"},
              {"buffer", "\r\n\r\nfloat x = y;\r\n" RAMP, .output = "B"});
    CHECK_CONTAINS(refusal_of(t, "show"), "show/scenes/a.json:Buffer B:3: ");
    TOY_WRITE(t, "a.json", DIALECT_API, {"image", .code = RAMP},
              {"common", .code = "\nfloat x = y;"});
    CHECK_CONTAINS(refusal_of(t, "a.json"), "a.json:Common:2: ");
    TOY_WRITE(t, "a.json", DIALECT_API, {"image", .code = RAMP},
              {"sound", .code = "\nvec2 mainSound(float t) { return y; }"});
    CHECK_CONTAINS(refusal_of(t, "a.json"), "a.json:Sound:2: ");
}

TEST(a_broken_export_is_refused) {
    static const char *const faults[][2] = {
        {"", "a.json:1: this is not JSON"},
        {"{\n\"renderpass\": [\n{", "a.json:3: this is not JSON"},
        {"[]", "no \"renderpass\""},
        {"{\"Error\": \"Shader not found\"}", "Shader not found"},
        {"{\"renderpass\": []}", "no Image pass"},
        {"{\"renderpass\": [7]}", "a.json:Image: the pass has no \"code\""},
        {"{\"renderpass\": [{}, {}]}", "over the limit of 1 \"image\""},
        {"{\"renderpass\": [{\"code\": \"\"}]}", "a.json:Image:1: the pass has no entry point"},
        {"{\"renderpass\": [{\"code\": \"mainImage\\n/*\"}]}", "a.json:Image:2: a /* comment"},
        {"{\"renderpass\": [{\"inputs\": [{\"channel\": 1e99}]}]}", "from 0 to 3"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        test_write("a.json", faults[i][0]);
        CHECK_CONTAINS(refusal_of(t, "a.json"), faults[i][1]);
    }
}

TEST(no_input_leads_out_of_the_folder) {
    column_write(t, "secret.png", (const uint32_t[]){WHITE}, 1);
    column_write(t, "show/cube.png", (const uint32_t[]){0}, 1);
    CHECK(symlink("../secret.png", "show/link.png") == 0 &&
              symlink("../secret.png", "show/cube_2.png") == 0,
          "cannot make a link");
    static const toy_input inputs[] = {{"texture", .what = "../secret.png"},
                                       {"texture", .what = "/media/a/link.png"},
                                       {"cubemap", .what = "cube.png"},
                                       {"music", .what = "link.png"}};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        TOY_WRITE(t, "show/a.json", DIALECT_SITE, {"image", RAMP, .inputs = {inputs[i]}});
        CHECK_CONTAINS(refusal_of(t, "show/a.json"), "outside the production's folder");
    }
}

static const char *repeated(test *t, const char *text, int count) {
    char *all = arena_alloc(&t->memory, strlen(text) * (size_t)count + 1);
    for (char *end = all; count--;) end = stpcpy(end, text);
    return all;
}

TEST(a_shader_that_would_swamp_the_compiler_is_refused) {
    const char *macros = "#define M0 iTime\n", *calls = "float f0() { return iTime; }\n";
    for (int i = 1; i <= 40; i++) {
        macros = arena_format(&t->memory, "%s#define M%d M%d + M%d\n", macros, i, i - 1, i - 1);
        calls = arena_format(&t->memory, "%sfloat f%d() { return f%d() + f%d(); }\n", calls, i,
                             i - 1, i - 1);
    }
    const char *const shaders[][3] = {
        {macros, "M40", ""},
        {calls, "f40()", ""},
        {"#define F(x) x + x\n", repeated(t, "F(", 40), repeated(t, ")", 40)},
        {"", repeated(t, "(", 9999), repeated(t, ")", 9999)},
        {"", repeated(t, "p.x + ", 99999), "1."},
        {arena_format(&t->memory, "#define X %s\n", repeated(t, "p.x + ", 99999)), "X 1.", ""},
        {"#define N (1 << 10)\nconst int M = N * N;\nfloat a[M * 999];", "a[iFrame]", ""},
        {repeated(t, "\n", 1 << 20), "1.", ""},
    };
    for (int i = 0; i < COUNT_OF(shaders); i++) {
        test_write("a.frag", arena_format(&t->memory, "%s" MAIN_IMAGE "{ o += %s%s; }",
                                          shaders[i][0], shaders[i][1], shaders[i][2]));
        CHECK_CONTAINS(refusal_of(t, "a.frag"), "the limit of");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_uniforms_follow_the_demo),
        RUN(what_webgl_accepts_means_the_same_here),
        RUN(zeros_are_written_where_webgl_has_them_and_nowhere_else),
        RUN(a_uniform_with_a_value_is_a_parameter),
        RUN(a_buffer_sees_this_frame_of_earlier_ones_and_the_last_of_the_rest),
        RUN(pasted_tabs_are_wired_by_their_directives),
        RUN(a_discarded_pixel_keeps_its_value),
        RUN(cube_a_is_drawn_by_direction),
        RUN(each_input_has_its_own_filter_wrap_flip_and_srgb),
        RUN(a_buffer_has_mipmaps_if_a_reader_wants_them),
        RUN(cubes_and_volumes_come_from_files_beside_the_export),
        RUN(missing_media_gets_a_stand_in_of_its_kind_and_size_and_a_notice),
        RUN(a_pasted_channel_that_is_read_by_rows_is_the_music),
        RUN(the_mouse_and_the_keys_arrive),
        RUN(a_lone_exports_sound_pass_is_its_music_and_its_audio_texture),
        RUN(every_byte_comes_out_and_nothing_pops_in_transitions_or_under_rows),
        RUN(a_fault_names_the_file_the_pass_and_the_line),
        RUN(a_broken_export_is_refused),
        RUN(no_input_leads_out_of_the_folder),
        RUN(a_shader_that_would_swamp_the_compiler_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
