#include "tool/options.h"

#include "load/file.h"
#include "load/instant.h"
#include "load/suggest.h"
#include "load/words.h"
#include "tool/film/format.h"
#include "tool/pack/build.h"
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_ROCKET "localhost:1338"

enum { MOST_FRAMES = 1000, LONGEST_LATENCY_MS = 1000 };
enum { MOST_SAMPLES = 1024, FASTEST_RATE = 1000, MOST_LIMIT = 1000000000 };
enum { FILE_WIDTH = 1920, FILE_HEIGHT = 1080, FILE_RATE = 60 };

static const struct option long_options[] = {
    {"capture", required_argument, NULL, 'c'}, {"time", required_argument, NULL, 't'},
    {"scene", required_argument, NULL, 'n'},   {"size", required_argument, NULL, 's'},
    {"quality", required_argument, NULL, 'q'}, {"set", required_argument, NULL, 'S'},
    {"frames", required_argument, NULL, 'f'},  {"from", required_argument, NULL, 'a'},
    {"to", required_argument, NULL, 'z'},      {"step", required_argument, NULL, 'd'},
    {"output", required_argument, NULL, 'o'},  {"latency", required_argument, NULL, 'L'},
    {"loop", no_argument, NULL, 'l'},          {"fullscreen", no_argument, NULL, 'F'},
    {"mute", no_argument, NULL, 'm'},          {"json", no_argument, NULL, 'j'},
    {"help", no_argument, NULL, 'h'},          {"version", no_argument, NULL, 'V'},
    {"rocket", optional_argument, NULL, 'r'},  {"rocket-extras", no_argument, NULL, 'R'},
    {"native", no_argument, NULL, 'N'},        {"fps", required_argument, NULL, 'p'},
    {"samples", required_argument, NULL, 'M'}, {"shutter", required_argument, NULL, 'u'},
    {"part", required_argument, NULL, 'K'},    {"longest", required_argument, NULL, 'g'},
    {"target", required_argument, NULL, 'T'},  {"limit", required_argument, NULL, 'B'},
    {"stills", no_argument, NULL, 'i'},        {0},
};

// Each verb's name, and the letters above of the options that it takes.
static const struct {
    const char *name, *takes;
} verbs[] = {
    [VERB_PLAY] = {"playing", "tnsqSLlFm"}, [VERB_CAPTURE] = {"--capture", "ctnsqSpMu"},
    [VERB_LIST] = {"list", "jS"},           [VERB_SHEET] = {"sheet", "nsqSfazdo"},
    [VERB_BENCH] = {"bench", "nsqSfj"},     [VERB_RENDER] = {"render", "azoSsqpMuK"},
    [VERB_CHECK] = {"check", "nsqSazjg"},   [VERB_PACK] = {"pack", "oSTB"},
    [VERB_EDIT] = {"edit", "tnsqSLlFmrR"},  [VERB_NEW] = {"new", ""},
    [VERB_EXPLAIN] = {"explain", "onsqSi"},
};

static const char *option_name(arena *memory, int letter) {
    const struct option *known = long_options;
    while (known->name && known->val != letter) known++;
    return arena_format(memory, "--%s", known->name);
}

static bool parse_size(const char *text, options *o, error *err) {
    char *end = NULL;
    long width = strtol(text, &end, 10), height = 0;
    if (*end == 'x' || *end == 'X') height = strtol(end + 1, &end, 10);
    if (*end || width < 1 || height < 1 || width > GFX_LONGEST_SIDE || height > GFX_LONGEST_SIDE)
        return FAIL(err,
                    "--size: \"%s\" is no size; write WxH, such as 1920x1080, each from 1 to %d",
                    text, GFX_LONGEST_SIDE);
    o->width = (int)width;
    o->height = (int)height;
    return true;
}

static bool parse_quality(const char *text, options *o, error *err) {
    static const char *const names[] = {"low", "high", "film"};
    int found = name_find(names, COUNT_OF(names), text);
    if (found < 0)
        return FAIL(err, "--quality: \"%s\" is no quality; choose low, high or film", text);
    o->quality = (quality_level)found;
    o->quality_given = true;
    return true;
}

static bool parse_within(const char *text, const char *name, double low, double high,
                         double *number, error *err) {
    return number_parse(text, name, (place){0}, number, err) &&
           ((*number >= low && *number <= high) ||
            FAIL(err, "%s is %s; make it from %g to %g", name, text, low, high));
}

static bool parse_count(const char *text, const char *name, int most, int *count, error *err) {
    double number = 0;
    if (!parse_within(text, name, 1, most, &number, err)) return false;
    *count = (int)number;
    return *count == number || FAIL(err, "%s is %s; write a whole number", name, text);
}

// Two whole numbers from 1 to a million, with a slash between.
static bool parse_fraction(const char *text, int *above, int *below) {
    char *end = NULL;
    long first = strtol(text, &end, 10), second = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || first < 1 || second < 1 || first > 1000000 || second > 1000000) return false;
    *above = (int)first;
    *below = (int)second;
    return true;
}

static bool parse_rate(const char *text, frame_rate *rate, error *err) {
    double number = 0;
    if (!strchr(text, '/')) {
        if (!parse_within(text, "--fps", 0.001, FASTEST_RATE, &number, err)) return false;
        *rate = (frame_rate){(int)lround(1000 * number), 1000};
    } else if (!parse_fraction(text, &rate->frames, &rate->seconds) ||
               rate->frames > FASTEST_RATE * rate->seconds) {
        return FAIL(err, "--fps: \"%s\" is no rate; write one such as 60 or 30000/1001, up to %d",
                    text, FASTEST_RATE);
    }
    // In its lowest terms, so that each spelling finds the same pieces.
    int common = rate->frames;
    for (int other = rate->seconds, rest = 0; other; common = other, other = rest)
        rest = common % other;
    *rate = (frame_rate){rate->frames / common, rate->seconds / common};
    return true;
}

static bool is_address(const char *text) {
    const char *colon = strrchr(text, ':');
    char *end = NULL;
    long port = colon ? strtol(colon + 1, &end, 10) : 0;
    return colon > text && port >= 1 && port <= UINT16_MAX && !*end;
}

static bool take_option(arena *memory, int letter, const char *value, options *o, error *err) {
    const char *name = option_name(memory, letter);
    double number = 0;
    switch (letter) {
    case 'c':
    case 'o': o->output = value; return true;
    case 't': return instant_is_well_formed(o->time = value, name, err);
    case 'a': return instant_is_well_formed(o->from = value, name, err);
    case 'z': return instant_is_well_formed(o->to = value, name, err);
    case 'n': o->scene = value; return true;
    case 's': return parse_size(value, o, err);
    case 'q': return parse_quality(value, o, err);
    case 'd': return parse_within(value, name, 1e-4, 3600, &o->step, err);
    case 'g': return parse_within(value, name, 1, 86400, &o->longest, err);
    case 'S':
        *LIST_PUSH(memory, o->opening.overrides) = value;
        return (strchr(value, '=') && strcspn(value, ".") < strcspn(value, "=")) ||
               FAIL(err, "--set: \"%s\" is not scene.key=value; write one such as post.grain=0",
                    value);
    case 'f': return parse_count(value, name, MOST_FRAMES, &o->frames, err);
    case 'M': return parse_count(value, name, MOST_SAMPLES, &o->samples, err);
    case 'u': return parse_within(value, name, 0, 1, &o->shutter, err);
    case 'B': return parse_count(value, name, MOST_LIMIT, &o->limit, err);
    case 'T':
        return pack_target_named(o->target = value) || strcmp(value, "web") == 0 ||
               FAIL(err, "--target: \"%s\" is no target; choose linux, windows or web", value);
    case 'p': return parse_rate(value, &o->rate, err);
    case 'K':
        return (parse_fraction(value, &o->part, &o->parts) && o->part <= o->parts) ||
               FAIL(err, "--part: \"%s\" is no share; write K/N, such as 2/4, with K from 1 to N",
                    value);
    case 'L':
        if (!parse_within(value, name, -LONGEST_LATENCY_MS, LONGEST_LATENCY_MS, &number, err))
            return false;
        o->latency = number / 1000;
        return true;
    case 'l': return o->loop = true;
    case 'F': return o->fullscreen = true;
    case 'm': return o->mute = true;
    case 'N': return o->opening.native = true;
    case 'R': return o->rocket_extras = true;
    case 'r':
        o->rocket = value ? value : DEFAULT_ROCKET;
        return is_address(o->rocket) ||
               FAIL(err, "--rocket: \"%s\" is not HOST:PORT; write one such as " DEFAULT_ROCKET,
                    value);
    case 'i': return o->stills = true;
    case 'j': return o->json = true;
    default: return true;
    }
}

static bool refuse_option(arena *memory, int fault, const char *typed, error *err) {
    if (fault == ':') return FAIL(err, "%s needs a value after it", typed);
    name_list names = {0};
    for (const struct option *known = long_options; known->name; known++)
        *LIST_PUSH(memory, names) = option_name(memory, known->val);
    error_write(err, (place){0}, "no option %s", typed);
    error_suggest(err, typed, names.items, names.count);
    return false;
}

static bool refuse_verb(arena *memory, const char *typed, error *err) {
    if (strcmp(typed, "play") == 0) return FAIL(err, "playing needs no command; leave out play");
    name_list names = {0};
    for (verb named = VERB_LIST; named <= VERB_NEW; named++)
        *LIST_PUSH(memory, names) = verbs[named].name;
    error_write(err, (place){0}, "no command \"%s\"", typed);
    error_suggest(err, typed, names.items, names.count);
    return false;
}

static bool check_taken(arena *memory, const char *given, const char *takes, const char *taker,
                        error *err) {
    for (; *given; given++)
        if (*given != 'N' && !strchr(takes, *given))
            return FAIL(err, "%s does not go with %s; leave it out", option_name(memory, *given),
                        taker);
    return true;
}

static bool check_render(arena *memory, const char *given, const options *o, error *err) {
    if (!o->output) return FAIL(err, "render needs a file; add -o film.mp4");
    if (path_has_extension(o->output, ".mod"))
        return check_taken(memory, given, "oS", "a module", err);
    if (path_has_extension(o->output, ".wav") || path_has_extension(o->output, ".flac"))
        return check_taken(memory, given, "azoS", "sound alone", err);
    const film_format *format = film_format_of(o->output);
    if (!format)
        return FAIL(err,
                    "render writes .mp4, .mkv, .webm, .mov, .gif, .png, .wav, .flac or .mod; "
                    "end \"%s\" with one of them",
                    o->output);
    return format->kind != FILM_STILLS || numbered_name_of(o->output).end ||
           FAIL(err,
                "\"%s\" has no place for a number; write one such as frames/%%05d.png, or "
                "use --capture for one frame",
                o->output);
}

static bool check_together(arena *memory, const char *given, const options *o, error *err) {
    if (!check_taken(memory, given, verbs[o->action].takes, verbs[o->action].name, err))
        return false;
    bool is_picture = o->action == VERB_CAPTURE || o->action == VERB_SHEET;
    if (o->action == VERB_SHEET && !o->output)
        return FAIL(err, "sheet needs a file; add -o sheet.png");
    if (o->action == VERB_PACK && !o->output) return FAIL(err, "pack needs a file; add -o demo");
    if (o->action == VERB_EXPLAIN && (!o->output || !*o->output))
        return FAIL(err, "explain needs a folder; add -o site");
    if (o->action == VERB_RENDER && !check_render(memory, given, o, err)) return false;
    if (strchr(given, 'u') && o->samples < 2)
        return FAIL(err, "--shutter needs several samples to spread; add --samples 8");
    if (is_picture && !path_has_extension(o->output, ".png"))
        return FAIL(err, "%s writes a PNG; end \"%s\" with .png", verbs[o->action].name, o->output);
    if (o->action == VERB_CAPTURE && !o->time && !o->scene)
        return FAIL(err, "--capture needs an instant; add --time 12.5 or --scene NAME");
    if (o->action == VERB_CAPTURE && o->time && o->scene)
        return FAIL(err, "--time and --scene both name the instant; write --time %s+SECONDS",
                    o->scene);
    if (o->action == VERB_CHECK && o->scene && (o->from || o->to))
        return FAIL(err, "--scene and --from or --to both name the stretch; leave one out");
    if (o->action == VERB_NEW && !o->production)
        return FAIL(err, "new needs a folder; write orrery new my-demo");
    if (o->rocket_extras && !o->rocket)
        return FAIL(err, "--rocket-extras needs a link; add --rocket");
    if (o->step > 0 && o->to)
        return FAIL(err, "--step and --to both space the frames; leave one out");
    return true;
}

static const char *target_of(const char *file) {
    if (path_has_extension(file, ".exe")) return "windows";
    return path_has_extension(file, ".html") || path_has_extension(file, ".htm") ? "web" : "linux";
}

bool options_parse(arena *memory, int argc, char **argv, options *o, error *err) {
    *o = (options){.quality = QUALITY_HIGH, .shutter = 0.5};
    char *given = arena_alloc(memory, (size_t)argc + 1);
    optind = 0; // Starts getopt afresh.
    for (int count = 0;; count++) {
        int before = optind, letter = getopt_long(argc, argv, ":o:h", long_options, NULL);
        if (letter < 0) break;
        // Within a word such as -loop, getopt has not yet moved on from the word before.
        bool is_long = optind > before && strncmp(argv[optind - 1], "--", 2) == 0;
        if (letter == '?' && !is_long)
            return FAIL(err, "no option -%c; the only short ones are -o and -h", optopt);
        if (letter == '?' || letter == ':')
            return refuse_option(memory, letter, argv[optind - 1], err);
        if (letter == 'h' || letter == 'V') {
            o->action = letter == 'h' ? VERB_HELP : VERB_VERSION;
            return true;
        }
        const char *value = optarg;
        // getopt takes an optional value only after an =.
        if (letter == 'r' && !value && optind < argc && strchr(argv[optind], ':'))
            value = argv[optind++];
        if (!take_option(memory, letter, value, o, err)) return false;
        given[count] = (char)letter;
    }
    o->action = strchr(given, 'c') ? VERB_CAPTURE : VERB_PLAY;
    for (verb named = VERB_LIST; named <= VERB_NEW && optind < argc; named++)
        if (strcmp(argv[optind], verbs[named].name) == 0) o->action = named;
    if (o->action >= VERB_LIST) optind++;
    o->opening.editing = o->action == VERB_EDIT;
    if (!o->target) o->target = target_of(o->output ? o->output : "");
    if (optind < argc) o->production = argv[optind++];
    bool wants_verb = optind < argc || strchr(given, 'o');
    if (o->action < VERB_LIST && wants_verb && o->production &&
        !project_locate(memory, o->production).folder)
        return refuse_verb(memory, o->production, err);
    if (optind < argc)
        return FAIL(err, "\"%s\" is one word too many; give at most a command and a production",
                    argv[optind]);
    return check_together(memory, given, o, err);
}

frame_rate options_rate(const options *o) {
    return o->rate.frames ? o->rate : (frame_rate){FILE_RATE, 1};
}

demo_request options_request(const options *o) {
    frame_rate rate = options_rate(o);
    return (demo_request){.width = o->width ? o->width : FILE_WIDTH,
                          .height = o->height ? o->height : FILE_HEIGHT,
                          .quality = o->quality,
                          .samples = max_int(o->samples, 1),
                          .shutter = o->samples > 1 ? o->shutter * rate.seconds / rate.frames : 0};
}

bool options_stretch(const options *o, const production *show, double *from, double *to,
                     error *err) {
    *from = 0;
    *to = show->duration;
    if (o->scene) {
        const production_row *row = row_named(show, o->scene, "--scene", err);
        if (!row) return false;
        *from = row->start;
        *to = row->start + row->duration;
    }
    if (o->from && !instant_parse(show, o->from, "--from", from, err)) return false;
    if (o->to && !instant_parse(show, o->to, "--to", to, err)) return false;
    return *from < *to - SYNC_TOLERANCE ||
           FAIL(err, "--from is not before the end, at %g seconds; make it earlier", *to);
}
