#include "desktop.h"

#include "load/file.h"
#include "platform/platform.h"
#include <arpa/inet.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

void desktop_retry(int *attempts, const char *what, const char *found) {
    // A minute or so: this guards against a hang, and times nothing.
    CHECK(++*attempts < 1500, "gave up waiting for %s; found %s", what, found);
    platform_sleep(0.03);
}

static const char *first_line(test *t, const char *text) {
    return arena_string(&t->memory, text, strcspn(text, "\n"));
}

desktop desktop_open(test *t) {
    // Closing a window unloads the driver and D-Bus, whose own memory then counts as leaked.
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    const char *screen = arena_format(&t->memory, "%dx%dx24", DESKTOP_WIDTH, DESKTOP_HEIGHT);
    const process *server =
        START(t, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen);
    int attempts = 0;
    while (!strchr(test_read(t, server->out_path), '\n'))
        desktop_retry(&attempts, "Xvfb", test_read(t, server->err_path));
    desktop d = {.display = arena_format(&t->memory, "DISPLAY=:%s",
                                         first_line(t, test_read(t, server->out_path)))};

    // Focus and full screen are a window manager's doing.
    START(t, d.display, "HOME=.", "openbox", "--sm-disable", "--startup", "touch managed");
    while (!file_exists("managed")) desktop_retry(&attempts, "openbox", "nothing");
    return d;
}

void desktop_play(test *t, desktop *d, const char *const *arguments) {
    const char *words[32] = {d->display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=disk",
                             ("SDL_DISKAUDIOFILE=" RECORDING), ORRERY_PROGRAM};
    for (int i = 5; *arguments && i + 1 < COUNT_OF(words); i++) words[i] = *arguments++;
    d->player = process_start(t, words);
    for (int attempts = 0;; desktop_retry(&attempts, "the window", "none")) {
        CHECK(!process_has_ended(t, d->player), "the player ended: %s", d->player->err);
        const process *active = COMMAND(t, d->display, "xdotool", "getactivewindow");
        d->window = first_line(t, active->out);
        if (active->status == 0) return;
    }
}

void desktop_press(test *t, const desktop *d, const char *keys) {
    char *rest = arena_format(&t->memory, "%s", keys);
    for (const char *key = strsep(&rest, " "); key; key = strsep(&rest, " "))
        CHECK(COMMAND(t, d->display, "xdotool", "key", key)->status == 0, "cannot press %s", key);
}

const char *desktop_await_title(test *t, const desktop *d, const char *pattern) {
    for (int attempts = 0;;) {
        CHECK(!process_has_ended(t, d->player), "the player ended: %s", d->player->err);
        const char *title =
            first_line(t, COMMAND(t, d->display, "xdotool", "getwindowname", d->window)->out);
        if (fnmatch(pattern, title, 0) == 0) return title;
        desktop_retry(&attempts, pattern, title);
    }
}

picture desktop_grab(test *t, const desktop *d) {
    // The big-endian words of an XWD file's header, as X11/XWDFile.h has them.
    enum { HEADER_BYTES = 0, WIDTH = 4, HEIGHT = 5, BITS_PER_PIXEL = 11, STRIDE = 12, COLORS = 19 };
    enum { COLOR_BYTES = 12 };
    const process *dump = COMMAND(t, d->display, "xwd", "-silent", "-nobdrs", "-id", d->window);
    if (dump->status != 0) return (picture){0}; // It was being resized.
    uint32_t header[COLORS + 1];
    memcpy(header, dump->out, sizeof header);
    for (int i = 0; i <= COLORS; i++) header[i] = ntohl(header[i]);

    picture shot = picture_filled(&t->memory, (int)header[WIDTH], (int)header[HEIGHT], 0);
    const char *pixels = dump->out + header[HEADER_BYTES] + COLOR_BYTES * header[COLORS];
    uint8_t *out = shot.rgb;
    for (uint32_t y = 0; y < header[HEIGHT]; y++)
        for (uint32_t x = 0; x < header[WIDTH]; x++)
            for (uint32_t blue_first = 3; blue_first-- > 0;)
                *out++ = (uint8_t)
                    pixels[y * header[STRIDE] + x * header[BITS_PER_PIXEL] / 8 + blue_first];
    return shot;
}

void desktop_drag(test *t, const desktop *d, int button, int x, int y, int to_x, int to_y) {
    const int numbers[] = {button, x, y, to_x, to_y};
    const char *n[COUNT_OF(numbers)];
    for (int i = 0; i < COUNT_OF(numbers); i++) n[i] = arena_format(&t->memory, "%d", numbers[i]);
    const process *drag =
        COMMAND(t, d->display, "xdotool", "mousemove", "--window", d->window, n[1], n[2],
                "mousedown", n[0], "sleep", "0.1", "mousemove", "--window", d->window, n[3], n[4],
                "sleep", "0.1", "mouseup", n[0]);
    CHECK(drag->status == 0, "cannot drag: %s", drag->err);
}

void desktop_await_color(test *t, const desktop *d, int x, int y, int color) {
    for (int attempts = 0;;) {
        picture shot = desktop_grab(t, d);
        const uint8_t *rgb =
            shot.width > x && shot.height > y ? picture_pixel(&shot, x, y) : (uint8_t[3]){0};
        if (abs(rgb[0] - (color >> 16)) + abs(rgb[1] - (color >> 8 & 255)) +
                abs(rgb[2] - (color & 255)) <
            12)
            return;
        attempts += 9; // Each of these is slow, and holds a whole picture.
        desktop_retry(&attempts, arena_format(&t->memory, "#%06x", color),
                      arena_format(&t->memory, "#%02x%02x%02x", rgb[0], rgb[1], rgb[2]));
    }
}
