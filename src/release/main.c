// A release: loads behind a bar, plays once through, and ends.
#include "engine/demo.h"
#include "engine/governor.h"
#include "platform/release/system.h"
#include "release/png.h"
#include "release/show.h"
#include <stdlib.h>
#include <string.h>

#define USAGE "Options: --window, --size WxH, --time T, --capture FILE.png"
#define MOST_EASING 0.0006f // Seconds for each block of sound: 3%, as in the tool.
enum { LONGEST_SIDE = 16384, HEAD_START_SECONDS = 10, LEAPS = 2 };

typedef struct {
    screen screen;     // First, so that the drawing thread can find the rest.
    int width, height; // If --size was given.
    const char *capture;
    double start;

    gfx_context *gfx;
    demo *demo;
    governor *governors; // One for each row.
    speaker *speaker;
    _Atomic double origin; // The system's time when the production's was zero.
    packed_show packed;
} player;

// Of the faults that the tool reports, a release meets only two. A shader that the driver refuses
// has ended it already.
static void check(bool ok) {
    if (!ok) system_exit("The graphics driver ran out of memory; try a smaller --size.");
}

// At the size and quality that `pace` chooses. With none, at full size.
static gfx_texture draw(player *p, double seconds, const governor *pace, bool rehearsing) {
    int width = p->width ? p->width : p->screen.width,
        height = p->width ? p->height : p->screen.height;
    frame_setting setting =
        pace ? governor_setting(pace, width, height) : (frame_setting){width, height, QUALITY_HIGH};
    demo_request request = {seconds,
                            setting.width,
                            setting.height,
                            setting.quality,
                            .alone = rehearsing,
                            .rehearsing = rehearsing,
                            .simulation_width = rehearsing ? 0 : width,
                            .simulation_height = height};
    demo_frame frame;
    check(demo_draw(p->demo, &request, &frame, NULL));
    return frame.screen;
}

static _Noreturn void capture(player *p) {
    arena *memory = &p->packed.data.memory;
    uint8_t *rgba = ARENA_NEW(memory, uint8_t, 4 * p->screen.width * p->screen.height);
    gfx_read(p->gfx, draw(p, p->start, NULL, false), rgba);
    system_exit(png_write(memory, p->capture, rgba, p->screen.width, p->screen.height)
                    ? NULL
                    : "Cannot write the capture.");
}

// Returns the system's time when the picture was finished, before the wait for the display.
static double present(player *p, gfx_texture picture) {
    gfx_present(p->gfx, picture, p->screen.width, p->screen.height);
    gfx_finish(p->gfx);
    double finished = system_seconds();
    screen_show(&p->screen);
    return finished;
}

// Compiles and bakes every row, and times it, so that it starts at a size that it can keep up.
static void load(player *p) {
    const production *show = &p->packed.show;
    governor pace = {0};
    for (int i = 0; i < show->rows.count; i++) {
        const production_row *row = &show->rows.items[i];
        gfx_texture bar;
        check(demo_draw_loading(p->demo, (float)i / (float)show->rows.count, p->screen.width,
                                p->screen.height, &bar, NULL));
        present(p, bar);
        check(demo_prepare_row(p->demo, i, QUALITY_HIGH, NULL));
        for (int leap = i ? 0 : -LEAPS; leap < LEAPS; leap++) {
            gfx_finish(p->gfx);
            double began = system_seconds();
            draw(p, row->start + row->duration / 2, &pace, true);
            gfx_finish(p->gfx);
            if (!governor_leap(&pace, system_seconds() - began, p->screen.width, p->screen.height))
                break;
        }
        p->governors[i] = pace;
    }
}

// The samples run on unbroken, and the clock is eased toward them. A device that is a second out
// is broken, and is not followed.
static void *play_song(void *user) {
    player *p = user;
    song *music = &p->packed.song;
    for (int frame = (int)(p->start * MUSIC_RATE + 0.5); frame < music->frames;) {
        const int16_t *block = music->stereo + 2 * frame;
        song_await(music, frame += SPEAKER_BLOCK);
        double heard = (double)(frame - speaker_write(p->speaker, block)) / MUSIC_RATE;
        double ahead = system_seconds() - p->origin - heard;
        if (fabs(ahead) < 1)
            p->origin = p->origin + clamp((float)ahead / 16, -MOST_EASING, MOST_EASING);
    }
    return NULL;
}

static _Noreturn void play(player *p) {
    const production *show = &p->packed.show;
    p->speaker = !HAS(STAND_IN) && p->packed.song.frames ? speaker_open() : NULL;
    song_await(&p->packed.song, (int64_t)(p->start + HEAD_START_SECONDS) * MUSIC_RATE);
    draw(p, p->start, p->governors, false); // A simulation may have to catch up.
    p->origin = system_seconds() - p->start;
    if (p->speaker) system_start_thread(play_song, p);

    // A frame is of the moment at which it will be seen, which is about one frame away.
    for (double seconds = p->start, frame_seconds = 0; seconds < show->duration;) {
        int index = production_row_at(show, seconds);
        const production_row *row = &show->rows.items[index];
        // A transition draws two scenes, so it takes the lower of their rungs and teaches nothing.
        bool arriving = seconds < row->start + row->transition_duration;
        governor *pace = &p->governors[index];
        if (arriving && index > 0 && pace[-1].rung < pace->rung) pace--;

        double began = system_seconds();
        double taken =
            present(p,
                    draw(p, seconds, production_has_hard_pixels(show, row) ? NULL : pace, false)) -
            began;
        if (!arriving) governor_learn(pace, taken, p->screen.width, p->screen.height);
        frame_seconds += 0.1 * (fmin(taken, 0.2) - frame_seconds);
        seconds = fmax(seconds, system_seconds() - p->origin + frame_seconds);
    }
    system_exit(NULL);
}

static void *run(void *its_screen) {
    player *p = its_screen;
    const production *show = &p->packed.show;
    p->gfx = gfx_create(NULL, NULL);
    p->demo = demo_create(show, p->gfx, NULL);
    if (HAS(HEARING) || !p->capture) system_start_thread(song_make, &p->packed.song);
    if (p->capture) capture(p);
    p->governors = ARENA_NEW(&p->packed.data.memory, governor, show->rows.count);
    load(p);
    play(p);
}

// As the tool has it: seconds, m:ss.s, beats, or a row's label and an offset.
static double instant(const production *show, char *text) {
    const production_row *from = show->rows.items;
    char *offset = text + strcspn(text, "+");
    bool has_offset = *offset;
    *offset = '\0';
    for (int i = show->rows.count - 1; i >= 0; i--)
        if (strcmp(show->rows.items[i].label, text) == 0) from = &show->rows.items[i];
    if (strcmp(from->label, text) == 0)
        text = offset + has_offset;
    else if (has_offset)
        system_exit(USAGE);

    double number = strtod(text, &text);
    if (*text == ':') number = 60 * number + strtod(text + 1, &text);
    double seconds = *text == 'b' ? sync_seconds_at(&show->sync, from->start_beat + number)
                                  : from->start + number;
    if (text[*text == 'b' || *text == 's'] ||
        !(seconds >= 0 && seconds <= show->duration + SYNC_TOLERANCE))
        system_exit(USAGE);
    return round(seconds * 1e6) / 1e6;
}

static int side(char **text) {
    double pixels = strtod(*text, text);
    if (!(pixels >= 1 && pixels <= LONGEST_SIDE)) system_exit(USAGE);
    return (int)pixels;
}

__attribute__((used)) void release_main(int argc, char **argv) {
    arena memory = {0};
    player *p = ARENA_NEW(&memory, player, 1);
    packed_show_read(&p->packed);
    for (int i = 1; i < argc; i++) {
        const char *option = argv[i];
        if (strcmp(option, "--window") == 0) {
            p->screen.mode = SCREEN_WINDOW;
            continue;
        }
        char *value = argv[++i];
        if (value && strcmp(option, "--capture") == 0)
            p->capture = value;
        else if (value && strcmp(option, "--time") == 0)
            p->start = instant(&p->packed.show, value);
        else if (value && strcmp(option, "--size") == 0) {
            p->width = side(&value);
            value += *value == 'x';
            p->height = side(&value);
        } else
            system_exit(USAGE);
    }
    if (p->capture) p->screen.mode = SCREEN_HIDDEN;
    p->screen.width = p->width ? p->width : p->capture ? 1920 : 1280;
    p->screen.height = p->width ? p->height : p->capture ? 1080 : 720;
    p->screen.title = p->packed.show.title;
    p->screen.draw = run;
    screen_run(&p->screen);
}
