// Bonzomatic's rules, as the bytes that they put on the screen.
#include "support/imports.h"
#include "support/process.h"

#define HEAD                                                                                       \
    "#version 410 core\n"                                                                          \
    "uniform float fGlobalTime, fFrameTime;\n"                                                     \
    "uniform vec2 v2Resolution;\n"                                                                 \
    "uniform sampler1D texFFT, texFFTSmoothed, texFFTIntegrated;\n"                                \
    "uniform sampler2D texPreviousFrame, texNoise;\n"                                              \
    "layout(location = 0) out vec4 out_color;\n"

// Each of these must come out white.
TEST(what_bonzomatic_accepts_means_the_same_here) {
    static const char *const shaders[] = {
        HEAD "in vec2 out_texcoord; void main(void) { out_color = vec4(fGlobalTime == 2.5 &&"
             " v2Resolution == vec2(16, 8) && abs(fFrameTime * 60 - 1) < 1e-6 &&"
             " distance(out_texcoord * v2Resolution, gl_FragCoord.xy) < 1e-3); }",
        HEAD "layout(location = 0) in vec2 out_texcoord; void main() { out_color = "
             "vec4(out_texcoord.x > 0); }",
        HEAD "float g; void main() { for (float i; i++ < 4;) out_color += .25 + g; }",
        HEAD "float a;\n#define a(x) x\nvoid main() { out_color = vec4(a(1) + a); }",
        HEAD "#define ONE(2.-t)\n#define SUM(a,b)a+b\n#define NIL()0.\n"
             "void main() { float t = 1; out_color = vec4(SUM(ONE, NIL())); }",
        HEAD "uniform float fMidiKnob; uniform ivec2 pair; uniform sampler3D texVolume; uniform "
             "samplerCube texSky;"
             "void main() { out_color = 1 + fMidiKnob + pair.x + texture(texVolume, vec3(0)).rrrr +"
             " texture(texSky, vec3(1)).rrrr + texture2D(texNoise, vec2(0)); }",
        HEAD "float buffer = 1, shared = buffer; float time = fGlobalTime;"
             "void mainImage(out vec4 o, vec2 p) { o += shared * time; } void main() { "
             "mainImage(out_color, vec2(0)); }",
        ("// First.\r\n#version 460\r\n#extension GL_NV_gpu_shader5 : enable\r\nvoid main() { "
         "gl_FragColor = vec4(1); }"),
    };
    for (int i = 0; i < COUNT_OF(shaders); i++) {
        test_write("a.glsl", shaders[i]);
        CHECK(color_of(t, "a.glsl", 2.5) == 0xFFFFFF, "not white: %s", shaders[i]);
    }
}

TEST(smoothstep_between_equal_edges_is_a_step) {
    test_write("a.glsl",
               HEAD "const float middle = smoothstep(0, 2, 1);"
                    "void main() { float r = fGlobalTime; out_color.rgb = vec3("
                    "smoothstep(r, r, 2), middle * smoothstep(r, r, vec2(0, 2)) * .8); }");
    CHECK_COLOR(color_of(t, "a.glsl", 1), 0xFF0066);
}

TEST(the_previous_frame_is_opaque_bytes) {
    test_write("a.frag", HEAD "void main() { vec4 last = texelFetch(texPreviousFrame, ivec2(0), 0);"
                              " out_color = vec4(last.r + 1.3 / 255, last.a, 0, 0); }");
    CHECK_COLOR(color_of(t, "a.frag", 0), 0x01FF00);
    CHECK_COLOR(color_of(t, "a.frag", 1.5), 0x5BFF00);
}

TEST(the_compute_images_are_cleared_and_swapped_each_frame) {
    test_write("a.frag",
               HEAD "layout(r32ui) uniform coherent uimage2D[3] computeTex;\n"
                    "layout(r32ui) uniform coherent uimage2D[3] computeTexBack;\n"
                    "void main() { for (int i = 0; i < 3; i++) {"
                    " if (gl_FragCoord.y < i + 1) imageAtomicAdd(computeTex[i], ivec2(0), 1);"
                    " out_color[i] = imageLoad(computeTexBack[i], ivec2(0)).x / 255.; } }");
    CHECK_COLOR(color_of(t, "a.frag", 0), 0);
    CHECK_COLOR(color_of(t, "a.frag", 0.5), 0x102030);
}

TEST(a_texture_is_a_file_read_top_first_as_srgb_or_else_a_stand_in) {
    const uint32_t colors[] = {0x800000, 0x0000FF};
    test_write("a.frag", HEAD "uniform sampler2D texParty; void main() { out_color ="
                              " texture(texNoise, vec2(1.25)) + texture(texParty, vec2(.75)); }");
    const char *notes = ORRERY(t, "list", "a.frag")->err;
    CHECK_CONTAINS(notes, "lacks texNoise");
    CHECK_CONTAINS(notes, "lacks texParty");

    column_write(t, "textures/noise.png", colors, 2);
    column_write(t, "logo.png", colors, 2);
    test_write("config.json", "{\"textures\": {\"texParty\": \"logo.png\"}}");
    CHECK_COLOR(color_of(t, "a.frag", 0), 0x3700FF);

    test_write("show/a.frag", test_read(t, "a.frag"));
    test_write("show/config.json", "{\"textures\": {\"texParty\": \"../logo.png\"}}");
    CHECK_CONTAINS(refusal_of(t, "show/a.frag"), "outside the production's folder");
}

// A sine at a quarter of full scale gives a half, in its own texel.
TEST(the_three_spectra_hear_the_music) {
    const char *sound = "vec2 mainSound(int n, float t) { return vec2(.25 * sin(6.2831853 * "
                        "float(n % 32) / 32.)); }";
    TOY_WRITE(t, "sine.json", DIALECT_SITE, {"sound", .code = sound},
              {"image", .code = MAIN_IMAGE "{}"});
    CHECK(ORRERY(t, "render", "sine.json", "--to", "3", "-o", "sine.wav")->status == 0, "no sine");
    test_write("demo.timeline", "music = sine.wav\na 4\n");
    test_write("scenes/a.frag", HEAD "#define AT(t) texture(t, 1 + 64.5 / 1024).r\n"
                                     "void main() { out_color.rgb = vec3(AT(texFFT), "
                                     "AT(texFFTSmoothed), AT(texFFTIntegrated) / 100); }");
    uint32_t color = color_of(t, ".", 1);
    CHECK_NEAR(color >> 16, 127.5, 3); // The spectrum is read between the bins of a longer one.
    CHECK_NEAR(color >> 8 & 255, 127.5, 3);
    CHECK_NEAR(color & 255, 0.5 * 58 * 2.55, 3); // Sixty steps, less those that fill the window.
}

TEST(a_lone_shader_that_listens_hears_a_stand_in) {
    test_write("a.frag",
               HEAD "void main() { out_color = vec4(texture(texFFTIntegrated, .5).r > 0); }");
    CHECK_COLOR(color_of(t, "a.frag", 1), 0xFFFFFF);
    CHECK_CONTAINS(ORRERY(t, "list", "a.frag")->err, "put a.ogg beside it");
}

TEST(the_stand_in_has_as_little_treble_as_music) {
    test_write("a.frag",
               HEAD "void main() { out_color = vec4(texture(texFFTSmoothed, .8).r < .0015); }");
    CHECK_COLOR(color_of(t, "a.frag", 1.3), 0xFFFFFF);
}

TEST(a_fault_names_the_line_and_a_parameter_can_be_set) {
    test_write("a.frag", HEAD "void main() {\n out_color = unknown; }");
    CHECK_CONTAINS(refusal_of(t, "a.frag"), "a.frag:8: ");
    test_write("a.frag", HEAD "uniform float x = 2.0; // [0, 1]\nvoid main() {}");
    CHECK_CONTAINS(refusal_of(t, "a.frag"), "a.frag:7: x is 2.0");
    test_write("a.frag", HEAD "uniform float x = 0.2; // [0, 1]\nvoid main() { out_color.g = x; }");
    CHECK_COLOR(
        color_at(stage_capture(t, stage_open(t, "a.frag", "a.x=0.4"), frame_at(0, 8, 8)), 0, 0),
        0x006600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(what_bonzomatic_accepts_means_the_same_here),
        RUN(smoothstep_between_equal_edges_is_a_step),
        RUN(the_previous_frame_is_opaque_bytes),
        RUN(the_compute_images_are_cleared_and_swapped_each_frame),
        RUN(a_texture_is_a_file_read_top_first_as_srgb_or_else_a_stand_in),
        RUN(the_three_spectra_hear_the_music),
        RUN(a_lone_shader_that_listens_hears_a_stand_in),
        RUN(the_stand_in_has_as_little_treble_as_music),
        RUN(a_fault_names_the_line_and_a_parameter_can_be_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
