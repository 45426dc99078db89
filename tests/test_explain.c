// orrery explain, as far as it can be judged without a browser. web/slow_explain.js does the rest.
#include "load/file.h"
#include "load/image.h"
#include "support/process.h"
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXPLAIN(t, production, folder)                                                             \
    ORRERY(t, "explain", production, "-o", folder, "--stills", "--size", "160x90")

// The light is red for two seconds and then green, and `blue` adds to either.
static void write_production(const char *notes) {
    test_write("demo/demo.timeline", "title = Lamps\nlamp 8 post.bloom=0 post.grain=0\n");
    test_write("demo/scenes/lamp.frag",
               "// A lamp. It changes.\n"
               "uniform float blue = 0.0; // [0, 1] How blue\n"
               "vec3 scene(vec2 pixel) { return vec3(time < 2.0, time >= 2.0, blue); }\n");
    if (notes) test_write("demo/scenes/lamp.md", notes);
}

static void check_made(const process *run) { CHECK(run->status == 0, "%s", run->err); }

static void check_refused(const process *run, const char *message) {
    CHECK(run->status == 1, "status %d, not the refusal \"%s\"", run->status, message);
    CHECK_CONTAINS(run->err, message);
}

// Which of red, green and blue are lit in the middle of a still.
static const char *hue_of(test *t, const char *path) {
    param_image image;
    CHECK_OK(t, image_read(&t->memory, path, &image, &t->err));
    const uint8_t *rgba = image.rgba + 4 * (image.height / 2 * image.width + image.width / 2);
    return arena_format(&t->memory, "%c%c%c", rgba[0] > 128 ? 'R' : '-', rgba[1] > 128 ? 'G' : '-',
                        rgba[2] > 128 ? 'B' : '-');
}

static const char *contents_of(test *t, const char *folder) {
    return COMMAND(t, "find", folder, "-type", "f", "-exec", "md5sum", "{}", "+")->out;
}

TEST(a_production_with_no_notes_gets_every_page) {
    write_production(NULL);
    check_made(EXPLAIN(t, "demo", "site"));
    CHECK_CONTAINS(test_read(t, "site/index.html"), "<h1>Lamps</h1>");
    CHECK_CONTAINS(test_read(t, "site/engine.html"), "<h2");
    CHECK_CONTAINS(test_read(t, "site/techniques.html"), "<h2");
    const char *page = test_read(t, "site/scene-lamp.html");
    CHECK_CONTAINS(page, "data-pass=\"scenes/lamp.frag\"");
    CHECK_CONTAINS(page, "A lamp.");
    CHECK_CONTAINS(test_read(t, "site/sources.js"), "uniform float blue = 0.0; // [0, 1] How blue");

    check_made(EXPLAIN(t, "demo/scenes/lamp.frag", "alone"));
    CHECK(file_exists("alone/scene-lamp.html"), "a lone shader has no page");
}

TEST(figures_show_what_they_ask_for) {
    write_production("# Title\n\n![](#cover:3)\n\nFirst.\n\n![a](#at:1)\n![b](#at:3&set:blue=1)\n"
                     "![c](#at:1&pass:lamp.frag&set:blue=1)\n![d](#at:3)\n");
    check_made(EXPLAIN(t, "demo", "site"));
    static const char *const hues[] = {"R--", "-GB", "R-B", "-G-"};
    for (int i = 0; i < COUNT_OF(hues); i++)
        CHECK_CONTAINS(hue_of(t, arena_format(&t->memory, "site/stills/lamp.figure-%d.jpg", i + 1)),
                       hues[i]);
    CHECK_CONTAINS(hue_of(t, "site/stills/lamp.cover.jpg"), "-G-");
    CHECK_CONTAINS(test_read(t, "site/scene-lamp.html"), "class=\"standfirst\">First.</p>");
}

TEST(an_svg_is_shown_only_as_an_image_inside_the_page) {
    write_production("First.\n\n![A plan](plan.svg)\n\n[Open it](plan.svg)\n");
    test_write("demo/scenes/plan.svg", "<svg><script>sly()</script></svg>");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *page = test_read(t, "site/scene-lamp.html");
    CHECK_CONTAINS(page, "<img alt=\"\" class=\"diagram\" src=\"data:image/svg+xml;base64,"
                         "PHN2Zz48c2NyaXB0PnNseSgpPC9zY3JpcHQ+PC9zdmc+\">");
    CHECK_CONTAINS(page, "<p>Open it</p>");
    CHECK(COMMAND(t, "grep", "-rF", "sly()", "site")->status == 1, "the script is on the site");
    CHECK(!strstr(contents_of(t, "site"), ".svg"), "an SVG has an address of its own");
}

TEST(a_diagram_is_placed_by_name_and_step) {
    write_production(
        "First.\n\n![<b>](#figure:sphere-tracing/1)\n\n![b](#figure:Sphere-Tracing)\n\n"
        "A [<i>ray](#ink:Rust).\n");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *page = test_read(t, "site/scene-lamp.html");
    CHECK_CONTAINS(page, "data-figure=\"sphere-tracing\" data-step=\"1\"></span>"
                         "<span class=\"caption\">&#60;b&#62;");
    CHECK_CONTAINS(page, "data-figure=\"sphere-tracing\" data-step=\"3\"");
    CHECK_CONTAINS(page, "<a class=\"term rust\">&#60;i&#62;ray</a>");
    CHECK_CONTAINS(test_read(t, "site/figures.js"), "figure('sphere-tracing', 3,");
}

TEST(the_introduction_links_to_its_scenes) {
    write_production(NULL);
    test_write("demo/demo.timeline", "lamp 8\nengine 8\n");
    test_write("demo/scenes/engine.frag", "vec3 scene(vec2 pixel) { return vec3(0.5); }\n");
    test_write("demo/scenes/engine.md", "A motor.\n");
    test_write("demo/notes.md", "[Its notes](scenes/engine.md), [its start](#at:4.00002).\n");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *page = test_read(t, "site/index.html");
    CHECK_CONTAINS(page, "href=\"scene-engine.html\">Its notes");
    CHECK_CONTAINS(page, "href=\"scene-engine.html#at:0\">its start");
}

TEST(headings_keep_their_letters_and_each_has_its_own_id) {
    write_production("# Dust &mdash; &lt;gas&#x3e; &odd;\n\nFirst.\n\n## Try it\n\n## Try it\n\n"
                     "## Try it 1\n\n## Свет &amp; Tür's\n");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *page = test_read(t, "site/scene-lamp.html");
    CHECK_CONTAINS(page, "<h1>Dust — &#60;gas&#62; &#38;odd;</h1>");
    CHECK_CONTAINS(page, "<h2 id=\"try-it\">");
    CHECK_CONTAINS(page, "<h2 id=\"try-it-1\">Try it<");
    CHECK_CONTAINS(page, "<h2 id=\"try-it-1-1\">Try it 1<");
    CHECK_CONTAINS(page, "<h2 id=\"свет--türs\">");
}

TEST(a_technique_is_seen_in_the_scenes_that_include_it_themselves) {
    write_production(NULL);
    test_write("demo/demo.timeline", "fog 4\nsky 4\n");
    test_write("demo/common/air.glsl", "#include \"lib/volume.glsl\"\n");
    test_write("demo/scenes/fog.frag", "#include \"lib/volume.glsl\"\n"
                                       "vec3 scene(vec2 pixel) { return vec3(0.5); }\n");
    test_write("demo/scenes/sky.frag", "#include \"../common/air.glsl\"\n"
                                       "vec3 scene(vec2 pixel) { return vec3(0.5); }\n");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *page = test_read(t, "site/techniques.html");
    const char *from = strstr(page, "id=\"marching-through-smoke"),
               *to = strstr(page, "id=\"shafts");
    CHECK(from && to > from, "there is no section on smoke");
    const char *section = arena_string(&t->memory, from, (size_t)(to - from));
    CHECK_CONTAINS(section, "scene-fog.html");
    CHECK(!strstr(section, "scene-sky.html"), "a scene is shown for what its shared code includes");
}

TEST(a_wrong_link_is_an_error_at_its_line) {
    static const char *const cases[][2] = {
        {"[a](#set:bleu=1)", "no parameter \"bleu\"; did you mean \"blue\""},
        {"[a](#at:1&set:blue=2)", "blue is 2, which is out of range"},
        {"[a](#at:4.5)", "4.5 s is out of range; keep it from 0 to 4"},
        {"![a](#pass:lump.frag)", "no pass \"lump.frag\""},
        {"[a](#source:lump.frag)", "no source file \"lump.frag\""},
        {"[a](#seek:1)", "a link cannot ask for \"seek\""},
        {"![a](#figure:sphere-tracng)",
         "no figure \"sphere-tracng\"; did you mean \"sphere-tracing"},
        {"![a](#figure:sphere-tracing/4)", "the figure \"sphere-tracing\" has no step \"4\""},
        {"[a](#ink:bleu)", "no ink \"bleu\"; did you mean \"blue\""},
        {"![a](../../outside.png)", "the picture \"../../outside.png\" is not in the production"},
        {"![a](../../outside.svg)", "the picture \"../../outside.svg\" is not in the production"},
        {"![a](https://example.org/a.png)", "a page loads nothing from elsewhere"},
    };
    test_write("outside.png", "");
    test_write("outside.svg", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_production(
            arena_format(&t->memory, "# Title\n\nOne [link](#at:1&blue=1),\n%s\n", cases[i][0]));
        check_refused(EXPLAIN(t, "demo", "site"),
                      arena_format(&t->memory, "demo/scenes/lamp.md:4: %s", cases[i][1]));
    }
    CHECK(!folder_exists("site"), "a failure left a folder");
}

TEST(it_replaces_and_removes_only_what_it_wrote) {
    write_production("![a](#at:1)\n![b](#at:1)");
    test_write("site/CNAME", "Mine.");
    test_write("site/stills/holiday.jpg", "Mine.");
    check_made(EXPLAIN(t, "demo", "site"));
    test_write("site/stills/lamp.figure-2.jpg", "Retouched.");
    write_production("No figures.");
    check_made(EXPLAIN(t, "demo", "site"));
    CHECK(!file_exists("site/stills/lamp.figure-1.jpg"), "its own stale figure is still there");
    CHECK_CONTAINS(test_read(t, "site/stills/lamp.figure-2.jpg"), "Retouched.");
    CHECK_CONTAINS(test_read(t, "site/stills/holiday.jpg"), "Mine.");
    CHECK_CONTAINS(test_read(t, "site/CNAME"), "Mine.");

    test_write("other/index.html", "Mine.");
    check_refused(EXPLAIN(t, "demo", "other"), "other/index.html: the site would replace this");
    CHECK_CONTAINS(test_read(t, "other/index.html"), "Mine.");
    check_refused(EXPLAIN(t, "demo", "other/index.html"), "this is no folder");
    CHECK(mkdir("linked", 0777) == 0 && symlink("../other", "linked/stills") == 0, "no link");
    check_refused(EXPLAIN(t, "demo", "linked"), "linked/stills: the site would replace this");
}

TEST(a_failure_leaves_the_earlier_site_whole) {
    write_production("Earlier.");
    check_made(EXPLAIN(t, "demo", "site"));
    const char *before = contents_of(t, "site");
    write_production("Later. [a](#at:99)");
    check_refused(EXPLAIN(t, "demo", "site"), "out of range");
    write_production("Later.");
    check_refused(COMMAND(t, "PATH=/nowhere", ORRERY_PROGRAM, "explain", "demo", "-o", "site",
                          "--size", "160x90"),
                  "install");
    // The stills fit within this limit and the scripts do not, so it fails part of the way through.
    check_refused(COMMAND(t, "MESA_SHADER_CACHE_DISABLE=true", "bash", "-c",
                          "trap '' XFSZ; ulimit -f 64; exec \"$@\"", "-", ORRERY_PROGRAM, "explain",
                          "demo", "-o", "site", "--stills", "--size", "160x90"),
                  ".js: cannot write it");
    CHECK(strcmp(contents_of(t, "site"), before) == 0, "the site changed");

    test_write("site/book.css", "Restyled.");
    before = contents_of(t, "site");
    check_refused(EXPLAIN(t, "demo", "site"), "site/book.css: the site would replace this");
    CHECK(strcmp(contents_of(t, "site"), before) == 0, "the site changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_production_with_no_notes_gets_every_page),
        RUN(figures_show_what_they_ask_for),
        RUN(an_svg_is_shown_only_as_an_image_inside_the_page),
        RUN(a_diagram_is_placed_by_name_and_step),
        RUN(the_introduction_links_to_its_scenes),
        RUN(headings_keep_their_letters_and_each_has_its_own_id),
        RUN(a_technique_is_seen_in_the_scenes_that_include_it_themselves),
        RUN(a_wrong_link_is_an_error_at_its_line),
        RUN(it_replaces_and_removes_only_what_it_wrote),
        RUN(a_failure_leaves_the_earlier_site_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
