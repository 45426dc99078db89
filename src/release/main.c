// A release: loads behind a bar, plays once through, and ends.
#include "engine/pace.h"
#include "platform/release/system.h"
#include "release/png.h"
#include "release/show.h"
#include <stdlib.h>
#include <string.h>

#define USAGE "Options: --window, --size WxH, --time T, --capture FILE.png"
#define MOST_EASING 0.0006f // Seconds for each block of sound: 3%, as in the tool.
enum { HEAD_START_SECONDS = 10 };

typedef struct {
    screen screen;     // First, so that the drawing thread can find the rest.
    int width, height; // If --size was given.
    const char *capture;
    double start;

    pacer pace;
    speaker *speaker;
    _Atomic double origin; // The system's time when the production's was zero.
    packed_show packed;
} player;

// Of the faults that the tool reports, a release meets only two. A shader that the driver refuses
// has ended it already.
static void check(bool ok) {
    if (!ok) system_exit("The graphics driver ran out of memory; try a smaller --size.");
}

// At the size that was asked for, or else the screen's.
static demo_request whole_frame(const player *p, double seconds) {
    int width = p->width ? p->width : p->screen.width,
        height = p->width ? p->height : p->screen.height;
    return (demo_request){seconds,
                          width,
                          height,
                          QUALITY_HIGH,
                          .simulation_width = width,
                          .simulation_height = height};
}

static gfx_texture draw(player *p, double seconds) {
    demo_request request = whole_frame(p, seconds);
    if (!p->capture) pace_choose(&p->pace, &request);
    demo_frame frame;
    check(demo_draw(p->pace.demo, &request, &frame, NULL));
    return frame.screen;
}

static _Noreturn void capture(player *p) {
    arena *memory = &p->packed.data.memory;
    uint8_t *rgba = ARENA_NEW(memory, uint8_t, 4 * p->screen.width * p->screen.height);
    gfx_read(p->pace.gfx, draw(p, p->start), rgba);
    system_exit(png_write(memory, p->capture, rgba, p->screen.width, p->screen.height)
                    ? NULL
                    : "Cannot write the capture.");
}

// Returns the system's time when the picture was finished, before the wait for the display.
static double present(player *p, gfx_texture picture) {
    gfx_present(p->pace.gfx, picture, p->screen.width, p->screen.height);
    gfx_finish(p->pace.gfx);
    double finished = system_seconds();
    screen_show(&p->screen);
    return finished;
}

static void load(player *p) {
    int count = p->packed.show.rows.count;
    for (int row = 0; row < count; row++) {
        demo_request room = whole_frame(p, 0);
        gfx_texture bar;
        check(demo_draw_loading(p->pace.demo, (float)row / (float)count, room.width, room.height,
                                &bar, NULL));
        present(p, bar);
        check(pace_prepare_row(&p->pace, row, room.width, room.height, NULL));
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
    p->speaker = !HAS(STAND_IN) && p->packed.song.frames ? speaker_open() : NULL;
    song_await(&p->packed.song, (int64_t)(p->start + HEAD_START_SECONDS) * MUSIC_RATE);
    draw(p, p->start); // A simulation may have to catch up.
    p->origin = system_seconds() - p->start;
    if (p->speaker) system_start_thread(play_song, p);

    // A frame is of the moment at which it will be seen, which is about one frame away.
    for (double seconds = p->start; seconds < p->packed.show.duration;) {
        double began = system_seconds();
        pace_learn(&p->pace, present(p, draw(p, seconds)) - began);
        seconds = fmax(seconds, system_seconds() - p->origin + p->pace.frame_seconds);
    }
    system_exit(NULL);
}

typedef struct {
    parallel_job job;
    void *user;
    int count;
    _Atomic int next;
} shared_loop;

static void *take_turns(void *shared) {
    shared_loop *loop = shared;
    for (int i = loop->next++; i < loop->count; i = loop->next++) loop->job(loop->user, i);
    return NULL;
}

static void parallel_for(int count, parallel_job job, void *user) {
    system_run_together(take_turns, &(shared_loop){job, user, count, 0});
}

static void *run(void *its_screen) {
    player *p = its_screen;
    const production *show = &p->packed.show;
    gfx_context *gfx = gfx_create(NULL, NULL);
    p->pace = (pacer){show, demo_create(show, gfx, NULL), gfx, system_seconds,
                      .governors = ARENA_NEW(&p->packed.data.memory, governor, show->rows.count)};
    if (USES(THREADS)) demo_use_threads(p->pace.demo, parallel_for);
    if (HAS(HEARING) || !p->capture) system_start_thread(song_make, &p->packed.song);
    if (p->capture) capture(p);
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
    if (!(pixels >= 1 && pixels <= GFX_LONGEST_SIDE)) system_exit(USAGE);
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
