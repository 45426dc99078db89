// A film as video. One encoder makes all of a run's pieces, and each opens with a key frame, so
// they join in any company with no second encoding. The sound is encoded whole, at the join.
#include "tool/film/film.h"

#include "load/command.h"
#include "load/file.h"
#include "load/instant.h"
#include "tool/film/yuv.h"
#include "tool/output.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PIECE_LIST "pieces.txt"
#define READ_PIECES "-f concat -safe 0 -i " PIECE_LIST

// It works in a folder of ours, on plain names of ours, so that it never reads a user's name as an
// option, a protocol or a pattern.
static command ffmpeg_command(arena *memory) {
    command run = {memory, .if_missing = "install the package ffmpeg, or write numbered PNGs"};
    command_add(&run, "ffmpeg -hide_banner -nostdin -nostats -loglevel error -xerror");
    return run;
}

static bool run_to_end(const film *f, command *run, error *err) {
    return command_start(run, f->workshop, err) && command_finish(run, err);
}

bool video_check(const film *f, error *err) {
    command run = ffmpeg_command(f->memory);
    command_add(&run, "-encoders");
    if (!run_to_end(f, &run, err)) return false;
    const char *wanted[] = {f->format->encoder, f->sound.song ? f->format->sound_encoder : NULL};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        if (wanted[i] && !strstr(run.said, arena_format(f->memory, " %s ", wanted[i])))
            return FAIL(err,
                        "this ffmpeg has no %s encoder, which %s needs; install one that has, or "
                        "choose another extension",
                        wanted[i], f->format->extension);
    return true;
}

// ---- Pieces ----

typedef struct {
    const film *film;
    piece_list pieces;
    int kept;
    command encoder;
    uint8_t *planes; // For the frame in hand. NULL for a GIF, which stays RGB.
} recorder;

// The encoder numbers its files from 0, and has closed each by the time that it opens the next.
static bool keep_closed_pieces(recorder *r, bool all_closed, error *err) {
    const film *f = r->film;
    arena scratch = {0};
    bool ok = true;
    while (ok && r->kept < r->pieces.count &&
           (all_closed ||
            file_exists(path_join(&scratch, f->workshop, piece_name(f, &scratch, r->kept + 1))))) {
        ok = piece_keep(
            path_join(&scratch, f->workshop, piece_name(f, &scratch, r->kept)),
            path_join(&scratch, f->folder, piece_name(f, &scratch, r->pieces.items[r->kept])), err);
        r->kept++;
    }
    arena_free(&scratch);
    return ok;
}

static bool encode_frame(void *user, int frame, const uint8_t *rgba, error *err) {
    recorder *r = user;
    int width = r->film->first.width, height = r->film->first.height;
    if (r->planes) yuv_from_gl(r->planes, (const uint32_t *)rgba, width, height);
    size_t size = r->planes ? yuv_size(width, height) : 4 * (size_t)width * (size_t)height;
    if (!command_feed(&r->encoder, r->planes ? r->planes : rgba, size))
        return FAIL(err, "ffmpeg stopped reading at frame %d", frame);
    return keep_closed_pieces(r, false, err);
}

bool video_make(const film *f, piece_list pieces, error *err) {
    arena memory = {0};
    recorder r = {f, pieces, .encoder = ffmpeg_command(&memory)};
    const film_format *format = f->format;
    if (format->kind == FILM_VIDEO)
        r.planes = arena_alloc(&memory, yuv_size(f->first.width, f->first.height));
    command_add(&r.encoder,
                "-f rawvideo -pixel_format %s -video_size %dx%d -framerate %d/%d -i pipe:0",
                r.planes ? "yuv420p" : "rgb0", f->first.width, f->first.height, f->rate.frames,
                f->rate.seconds);
    command_add(&r.encoder, "-c:v %s %s -force_key_frames expr:not(mod(n,%d))", format->encoder,
                format->options, f->piece_frames);
    command_add(
        &r.encoder,
        "-avoid_negative_ts disabled -f segment -segment_time %.6f -segment_time_delta %.6f "
        "-reset_timestamps 1 %%07d.%s",
        film_seconds(f, f->piece_frames), film_seconds(f, 1) / 2, format->piece_extension);
    bool ok = command_start(&r.encoder, f->workshop, err);
    if (ok) {
        ok = film_shoot(f, pieces, encode_frame, &r, 1, err);
        ok = command_finish(&r.encoder, err) &&
             ok; // If it failed too, its reason is the better one.
        ok = keep_closed_pieces(&r, ok, ok ? err : &(error){0}) && ok;
    }
    arena_free(&memory);
    return ok;
}

// ---- Joining ----

static bool list_pieces(const film *f, error *err) {
    const char *path = path_join(f->memory, f->workshop, PIECE_LIST);
    FILE *list = fopen(path, "we");
    // A length is read to the microsecond, so each is rounded in a way that does not add up.
    for (int i = 0; list && i < f->pieces; i++)
        fprintf(list, "file ../%s\nduration %.6f\n", piece_name(f, f->memory, i),
                instant_round(film_seconds(f, (i + 1) * f->piece_frames)) -
                    instant_round(film_seconds(f, i * f->piece_frames)));
    bool written = list && !ferror(list);
    return (list && fclose(list) == 0 && written) || output_refuse(path, errno, err);
}

static bool choose_palette(const film *f, error *err) {
    command run = ffmpeg_command(f->memory);
    command_add(&run, READ_PIECES " -vf palettegen palette.png");
    return run_to_end(f, &run, err);
}

// Opus starts with 6.5 ms that players drop. Before version 6, ffmpeg allows for them twice in a
// WebM file, which makes the picture that much late.
static bool mend_opus_delay(const film *f, command *join, error *err) {
    enum { FIRST_SOUND_LIBAVFORMAT = 60 };
    if (strcmp(f->format->sound_encoder, "libopus") != 0) return true;
    command ask = ffmpeg_command(f->memory);
    command_add(&ask, "-version");
    if (!run_to_end(f, &ask, err)) return false;
    const char *line = strstr(ask.said, "\nlibavformat");
    if (line && strtol(line + strlen("\nlibavformat"), NULL, 10) < FIRST_SOUND_LIBAVFORMAT)
        command_add(join, "-itsoffset 0.0065");
    return true;
}

static bool feed_sound(void *run, const int16_t *stereo, int frames) {
    return command_feed(run, stereo, 2 * (size_t)frames * sizeof *stereo);
}

// ffmpeg passes over a piece that it cannot read, and calls that success.
static bool check_length(const film *f, const char *report, error *err) {
    long frames = 0;
    while ((report = strstr(report, "frame=")) != NULL)
        frames = strtol(report += strlen("frame="), NULL, 10);
    return frames == f->frames || FAIL_AT(err, ((place){f->folder, 0}),
                                          "its pieces hold %ld frames, not %d; delete it and "
                                          "render again",
                                          frames, f->frames);
}

static bool replace_output(const film *f, const char *made, error *err) {
    const char *real = path_real(f->memory, f->output);
    struct stat before;
    if (real && stat(real, &before) == 0) chmod(made, before.st_mode & 0777);
    return output_check(f->output, err) && piece_keep(made, real ? real : f->output, err);
}

bool video_join(const film *f, error *err) {
    bool is_gif = f->format->kind == FILM_GIF;
    if (!list_pieces(f, err) || (is_gif && !choose_palette(f, err))) return false;

    const char *name = arena_format(f->memory, "film%s", f->format->extension);
    command run = ffmpeg_command(f->memory);
    command_add(&run, "-progress pipe:1 " READ_PIECES);
    if (f->sound.song && !mend_opus_delay(f, &run, err)) return false;
    if (f->sound.song)
        command_add(&run, "-f s16le -ar %d -ac 2 -i pipe:0 -c:a %s", MUSIC_RATE,
                    f->format->sound_encoder);
    // An ordered dither stays put from frame to frame, where a diffused one would boil.
    command_add(&run, is_gif ? "-i palette.png -lavfi paletteuse=dither=bayer:bayer_scale=4"
                             : "-c:v copy");
    command_add(&run, "%s -metadata", f->format->final_options);
    command_add_word(&run, arena_format(f->memory, "title=%.500s", f->project->show.title));
    command_add_word(&run, name);

    if (!command_start(&run, f->workshop, err)) return false;
    bool fed = !f->sound.song || sound_clip_pour(f->sound, feed_sound, &run);
    return command_finish(&run, err) && (fed || FAIL(err, "ffmpeg stopped reading the sound")) &&
           check_length(f, run.said, err) &&
           replace_output(f, path_join(f->memory, f->workshop, name), err);
}
