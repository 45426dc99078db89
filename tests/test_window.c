// The real player in a real window, worked by its keys, with its sound recorded.
#include "support/desktop.h"
#include "support/recording.h"
#include "support/stage.h"
#include <stdlib.h>
#include <string.h>

// Three rows over the opening of Space Travel's song.
static void write_show(test *t) {
    test_write("show/song.score", test_read(t, ORRERY_DATA "/productions/space-travel/song.score"));
    test_write(
        "show/scenes/rings.frag",
        "vec3 scene(vec2 pixel) {\n"
        "    return vec3(fract(5.0 * length(screen_point(pixel)) + time), pixel / resolution);\n"
        "}\n");
    test_write("show/demo.timeline",
               "title = Show\nmusic = song.score\n"
               "rings 8 label=one\nrings 4 label=two\nrings 52 label=three\n");
}

static void quit(test *t, desktop *d) {
    desktop_press(t, d, "Escape");
    CHECK(process_wait(t, d->player)->status == 0, "%s", d->player->err);
}

static void await_size(test *t, const desktop *d, int width, int height) {
    int attempts = 0;
    for (picture shot; shot = desktop_grab(t, d), shot.width != width || shot.height != height;)
        desktop_retry(&attempts, "a new size", "the old one");
}

static void await_picture(test *t, const desktop *d, stage *s, demo_request request) {
    await_size(t, d, request.width, request.height);
    picture wanted = stage_capture(t, s, request);
    size_t bytes = 3 * (size_t)wanted.width * (size_t)wanted.height;
    int attempts = 0;
    for (picture shot; shot = desktop_grab(t, d),
                       shot.width != wanted.width || memcmp(shot.rgb, wanted.rgb, bytes) != 0;)
        desktop_retry(&attempts, "the frame that --capture draws", "another");
}

TEST(the_keys_seek_and_a_paused_window_shows_the_captured_frame_at_any_size) {
    write_show(t);
    stage *s = stage_open(t, "show", "");
    desktop d = desktop_open(t);
    PLAY(t, &d, "show", "--size", "320x200", "--scene", "two", "--loop", "--mute");
    desktop_await_title(t, &d, "Show: two, looping, muted");
    desktop_press(t, &d, "space l m Down");
    desktop_await_title(t, &d, "Show: three, paused at 5.76");
    desktop_press(t, &d, "Down Right Right Left");
    desktop_await_title(t, &d, "Show: three, paused at 7.68");
    await_picture(t, &d, s, frame_at(7.68, 320, 200));

    COMMAND(t, d.display, "xdotool", "windowsize", d.window, "411", "123");
    await_picture(t, &d, s, frame_at(7.68, 411, 123));
    desktop_press(t, &d, "f");
    await_picture(t, &d, s, frame_at(7.68, DESKTOP_WIDTH, DESKTOP_HEIGHT));
    desktop_press(t, &d, "f");
    await_size(t, &d, 411, 123);

    desktop_press(t, &d, "Up Up Up Left");
    desktop_await_title(t, &d, "Show: one, paused at 0.00");
    quit(t, &d);
}

static double paused_time(test *t, const desktop *d) {
    return strtod(strstr(desktop_await_title(t, d, "*paused at*"), " at ") + strlen(" at "), NULL);
}

// Joins what a busy machine broke up: the music then skips ahead a little, to catch the clock.
static stretch_list without_catching_up(stretch_list heard) {
    int count = 0;
    for (int i = 0; i < heard.count; i++) {
        stretch *last = count ? &heard.items[count - 1] : NULL, next = heard.items[i];
        if (last && last->to > 0 && next.from > 0 && fabs(next.from - last->to) < 0.9)
            last->to = next.to;
        else
            heard.items[count++] = next;
    }
    heard.count = count;
    return heard;
}

TEST(the_recorded_music_follows_the_clock_through_pause_seek_loop_and_mute) {
    write_show(t);
    desktop d = desktop_open(t);
    PLAY(t, &d, "show", "--size", "160x90", "--time", "three+4b");
    desktop_await_title(t, &d, "Show: three");
    platform_sleep(1);
    desktop_press(t, &d, "space");
    double first_pause = paused_time(t, &d);
    desktop_press(t, &d, "Up l");
    desktop_await_title(t, &d, "Show: two, paused at 3.84, looping");
    platform_sleep(0.2);
    desktop_press(t, &d, "space");
    platform_sleep(2.6);
    desktop_press(t, &d, "m");
    desktop_await_title(t, &d, "Show: two, looping, muted");
    platform_sleep(0.3);
    quit(t, &d);

    stretch_list heard = without_catching_up(recording_read(t, RECORDING, "show"));
    CHECK(heard.count >= 6, "only %d stretches were heard", heard.count);
    const stretch *part = heard.items;
    // The music is sent out up to three blocks early, and may drift by 60 ms before it jumps.
    const double slack = 0.15;
    CHECK(part[0].from < 0, "it sounded while loading");
    CHECK_NEAR(part[1].from, 7.68, slack);
    CHECK_NEAR(part[1].to, first_pause, slack);
    CHECK(part[2].from < 0, "it sounded while paused");
    CHECK_NEAR(part[3].from, 3.84, slack);
    CHECK_NEAR(part[3].to, 5.76, slack);
    CHECK_NEAR(part[4].from, 3.84, slack);
    CHECK(part[heard.count - 1].from < 0, "it sounded while muted");
}

TEST(a_shadertoy_shader_gets_the_mouse_and_keys_and_its_feedback_catches_up) {
    // Red is the mouse, green is a count of the steps up to 16 s, and blue is the A key.
    test_write("toy.json",
               "{\"renderpass\": ["
               "{\"type\": \"buffer\", \"outputs\": [{\"id\": 257}], \"inputs\": [{\"channel\": 0, "
               "\"ctype\": \"buffer\", \"id\": 257}],"
               " \"code\": \"void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, "
               "ivec2(p), 0) + 1.0; }\"},"
               "{\"type\": \"image\", \"inputs\": [{\"channel\": 0, \"ctype\": \"buffer\", \"id\": "
               "257}, {\"channel\": 1, \"ctype\": \"keyboard\", \"id\": 33}],"
               " \"code\": \"void mainImage(out vec4 c, vec2 p) { c = vec4(iMouse.x > 200.0, "
               "texelFetch(iChannel0, ivec2(p), 0).x == 961.0,"
               " texelFetch(iChannel1, ivec2(65, 2), 0).x, 1.0); }\"}]}");
    desktop d = desktop_open(t);
    PLAY(t, &d, "toy.json", "--size", "320x200");
    desktop_await_title(t, &d, "toy: toy*");
    desktop_press(t, &d, "space Up Right Right Right Right Right Right Right Right");
    desktop_await_title(t, &d, "toy: toy, paused at 16.00");
    desktop_await_color(t, &d, 9, 9, 0x00ff00);
    desktop_drag(t, &d, 1, 100, 100, 250, 100);
    desktop_press(t, &d, "a");
    desktop_await_color(t, &d, 9, 9, 0xffffff);
    quit(t, &d);
}

TEST(with_no_sound_device_it_says_so_and_plays_to_the_end) {
    write_show(t);
    desktop d = desktop_open(t);
    const process *player = COMMAND(t, d.display, "SDL_AUDIODRIVER=none", ORRERY_PROGRAM, "show",
                                    "--size", "160x90", "--time", "63b");
    CHECK(player->status == 0, "%s", player->err);
    CHECK_CONTAINS(player->err, "no sound device");
}

// SDL's recorder counts as lost once a write fails, and opening it again starts its file anew.
TEST(a_lost_sound_device_is_replaced_and_the_music_goes_on_in_time) {
    write_show(t);
    desktop d = desktop_open(t);
    const char *recorder = "SDL_DISKAUDIOFILE=" RECORDING;
    const process *player =
        COMMAND(t, "--ignore-signal=XFSZ", d.display, "SDL_AUDIODRIVER=disk", recorder,
                "MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=384000", ORRERY_PROGRAM,
                "show", "--size", "160x90", "--time", "26.5");
    CHECK(player->status == 0, "%s", player->err);
    CHECK_CONTAINS(player->err, "the sound device is gone");
    double latest = 0;
    stretch_list heard = recording_read(t, RECORDING, "show");
    for (int i = 0; i < heard.count; i++) latest = fmax(latest, heard.items[i].to);
    CHECK(latest > 29.5, "the music was last heard at %.2f s", latest);
}

TEST(a_minimised_window_plays_on_and_shows_the_present_when_it_is_back) {
    write_show(t);
    stage *s = stage_open(t, "show", "");
    desktop d = desktop_open(t);
    PLAY(t, &d, "show", "--size", "320x200", "--time", "two+2b");
    desktop_await_title(t, &d, "Show: t*");
    COMMAND(t, d.display, "xdotool", "windowminimize", "--sync", d.window);
    desktop_await_title(t, &d, "Show: three");
    COMMAND(t, d.display, "xdotool", "windowactivate", "--sync", d.window);
    desktop_press(t, &d, "space Up");
    desktop_await_title(t, &d, "Show: two, paused at 3.84");
    await_picture(t, &d, s, frame_at(3.84, 320, 200));
    quit(t, &d);
}

TEST(escape_quits_while_the_loading_bar_shows) {
    desktop d = desktop_open(t);
    PLAY(t, &d, "--size", "320x200");
    int attempts = 0;
    for (picture shot;
         shot = desktop_grab(t, &d), !shot.rgb || shot.rgb[3 * (88 * 320 + 160)] < 250;)
        desktop_retry(&attempts, "the loading screen's sun", "darkness");
    desktop_await_title(t, &d, "Space Travel"); // It names a scene once it plays.
    quit(t, &d);
    CHECK(recording_read(t, RECORDING, "space-travel").count <= 1, "it began to play");
}

TEST(an_old_driver_is_named) {
    desktop d = desktop_open(t);
    const process *player = COMMAND(t, d.display, "LIBGL_ALWAYS_SOFTWARE=1",
                                    "MESA_GL_VERSION_OVERRIDE=3.3", ORRERY_PROGRAM);
    CHECK(player->status == 1, "status %d: %s", player->status, player->err);
    CHECK_CONTAINS(player->err, "needs OpenGL 4.5, but found 3.3");
}

int main(void) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1); // As Xvfb draws, so that the pictures can be equal.
    const struct CMUnitTest tests[] = {
        RUN(the_keys_seek_and_a_paused_window_shows_the_captured_frame_at_any_size),
        RUN(the_recorded_music_follows_the_clock_through_pause_seek_loop_and_mute),
        RUN(a_shadertoy_shader_gets_the_mouse_and_keys_and_its_feedback_catches_up),
        RUN(with_no_sound_device_it_says_so_and_plays_to_the_end),
        RUN(a_lost_sound_device_is_replaced_and_the_music_goes_on_in_time),
        RUN(a_minimised_window_plays_on_and_shows_the_present_when_it_is_back),
        RUN(escape_quits_while_the_loading_bar_shows),
        RUN(an_old_driver_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
