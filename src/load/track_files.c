#include "load/track_files.h"

#include "load/words.h"
#include <ctype.h>
#include <endian.h>
#include <expat.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_BYTES = 9, MOST_TRACKS = 100000, DEEPEST_ELEMENT = 32 };

static int compare_rows(const void *a, const void *b) {
    int first = ((const track_key *)a)->row, second = ((const track_key *)b)->row;
    return (first > second) - (first < second);
}

static bool put_in_order(key_list *keys, place at, error *err) {
    if (keys->count) qsort(keys->items, (size_t)keys->count, sizeof *keys->items, compare_rows);
    for (int i = 0; i < keys->count; i++) {
        const track_key *key = &keys->items[i];
        if (i > 0 && key[-1].row == key->row)
            return FAIL_AT(err, at, "a track has two keys on row %d; remove one", key->row);
        if (!isfinite(key->value) || key->mode >= TRACK_MODES)
            return FAIL_AT(err, at, "the key on row %d is damaged; set it again in the editor",
                           key->row);
    }
    return true;
}

// ---- .track ----

const char *track_file_name(arena *memory, const char *track) {
    char *name = arena_alloc(memory, sizeof "sync_.track" + strlen("-3A") * strlen(track));
    char *end = stpcpy(name, "sync_");
    for (const unsigned char *c = (const unsigned char *)track; *c; c++)
        end += sprintf(end, isalnum(*c) || strchr("._", *c) ? "%c" : "-%02X", *c);
    stpcpy(end, ".track");
    return name;
}

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t little;
    memcpy(&little, bytes, sizeof little);
    return le32toh(little);
}

static bool decode_track(arena *memory, file_bytes file, place at, key_list *keys, error *err) {
    // The count is of four bytes, or of eight from old 64-bit builds.
    size_t head = file.size % KEY_BYTES, count = file.size / KEY_BYTES;
    if ((head != 4 && head != 8) || word_at(file.bytes) != count)
        return FAIL_AT(err, at, "this is no Rocket track, or is cut short; export it again");
    if (count > TRACKS_MOST_KEYS) return FAIL_AT(err, at, TRACKS_TOO_MANY_KEYS, TRACKS_MOST_KEYS);
    *keys = (key_list){0};
    for (const uint8_t *bytes = file.bytes + head; count--; bytes += KEY_BYTES) {
        track_key *key = LIST_PUSH(memory, *keys);
        *key = (track_key){(int)word_at(bytes), 0, bytes[8]};
        memcpy(&key->value, &(uint32_t){word_at(bytes + 4)}, sizeof key->value);
    }
    return put_in_order(keys, at, err);
}

bool track_file_read(arena *memory, const char *path, key_list *keys, error *err) {
    arena scratch = {0};
    file_bytes file;
    bool ok = file_read(&scratch, path, TRACKS_MOST_FILE_BYTES, &file, err) &&
              decode_track(memory, file, (place){path, 0}, keys, err);
    arena_free(&scratch);
    return ok;
}

static uint8_t *put_word(uint8_t *bytes, const void *four) {
    uint32_t value;
    memcpy(&value, four, sizeof value);
    return mempcpy(bytes, &(uint32_t){htole32(value)}, sizeof value);
}

file_bytes track_file_bytes(arena *memory, const key_list *keys) {
    size_t size = 4 + KEY_BYTES * (size_t)keys->count;
    file_bytes file = {arena_alloc(memory, size + 1), size};
    uint8_t *bytes = put_word(file.bytes, &keys->count);
    for (const track_key *key = keys->items; key < keys->items + keys->count; key++) {
        bytes = put_word(put_word(bytes, &key->row), &key->value);
        *bytes++ = (uint8_t)key->mode;
    }
    return file;
}

// ---- .rocket ----

#define SAVE_AGAIN "save it again from the Rocket editor"

typedef struct {
    arena *memory;
    XML_Parser parser;
    const char *path;
    rocket_document *document;
    int depth, keys;
    bool in_track, muted, ok;
    error *err;
} reader;

static place here(const reader *r) {
    return (place){r->path, (int)XML_GetCurrentLineNumber(r->parser)};
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0) return attributes[1];
    return NULL;
}

// Zero if it is absent.
static double number(reader *r, const char **attributes, const char *name, double low,
                     double high) {
    const char *text = attribute(attributes, name);
    double value = 0;
    r->ok = r->ok && (!text || number_parse(text, name, here(r), &value, r->err)) &&
            ((value >= low && value <= high) ||
             FAIL_AT(r->err, here(r), "%s is %s; make it from %g to %g", name, text, low, high));
    return r->ok ? value : 0;
}

static int whole_number(reader *r, const char **attributes, const char *name, int low, int high) {
    double value = number(r, attributes, name, low, high);
    if (value != floor(value))
        r->ok = FAIL_AT(r->err, here(r), "%s is %g; make it a whole number", name, value);
    return (int)value;
}

static void open_track(reader *r, const char **attributes) {
    if (r->in_track)
        r->ok = FAIL_AT(r->err, here(r), "this track is inside another; close that one first");
    else if (r->document->tracks.count == MOST_TRACKS)
        r->ok = FAIL_AT(r->err, here(r), "this is past the limit of %d tracks; remove some",
                        MOST_TRACKS);
    const char *name = attribute(attributes, "name");
    named_keys *track = LIST_PUSH(r->memory, r->document->tracks);
    track->name = arena_format(r->memory, "%s", name ? name : "");
    r->in_track = true;
    r->muted = number(r, attributes, "muteKeyCount", 0, INT_MAX) > 0;
    if (r->muted)
        LIST_PUSH(r->memory, track->keys)->value =
            (float)number(r, attributes, "muteValue", -1e38, 1e38);
}

static key_list *open_keys(const reader *r) {
    return &r->document->tracks.items[r->document->tracks.count - 1].keys;
}

static void add_key(reader *r, const char **attributes) {
    if (!attribute(attributes, "row") || !attribute(attributes, "value"))
        r->ok = FAIL_AT(r->err, here(r), "this key lacks a row or a value; give it both");
    else if (++r->keys > TRACKS_MOST_KEYS)
        r->ok = FAIL_AT(r->err, here(r), TRACKS_TOO_MANY_KEYS, TRACKS_MOST_KEYS);
    key_list *keys = open_keys(r);
    track_key *key = LIST_PUSH(r->memory, *keys);
    key->row = whole_number(r, attributes, "row", INT_MIN, INT_MAX);
    key->value = (float)number(r, attributes, "value", -1e38, 1e38);
    key->mode = (track_mode)whole_number(r, attributes, "interpolation", 0, TRACK_MODES - 1);
}

static void open_element(void *user, const char *name, const char **attributes) {
    reader *r = user;
    if (r->ok && ++r->depth > DEEPEST_ELEMENT)
        r->ok = FAIL_AT(r->err, here(r), "the XML nests past the limit of %d deep; " SAVE_AGAIN,
                        DEEPEST_ELEMENT);
    if (!r->ok)
        XML_StopParser(r->parser, false);
    else if (strcmp(name, "tracks") == 0)
        r->document->rows_per_beat = number(r, attributes, "rowsPerBeat", 0, 1000);
    else if (strcmp(name, "track") == 0)
        open_track(r, attributes);
    else if (strcmp(name, "key") == 0 && r->in_track && !r->muted)
        add_key(r, attributes);
}

static void close_element(void *user, const char *name) {
    reader *r = user;
    r->depth--;
    if (!r->ok || strcmp(name, "track") != 0) return;
    r->in_track = false;
    r->ok = put_in_order(open_keys(r), here(r), r->err);
}

// No editor declares entities, by which a small file can grow a hundredfold.
static void open_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                         int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    reader *r = user;
    if (!has_declarations) return;
    r->ok = FAIL_AT(r->err, here(r), "the XML declares entities or the like; " SAVE_AGAIN);
    XML_StopParser(r->parser, false);
}

static bool parse_document(reader *r, file_bytes file) {
    r->parser = XML_ParserCreate(NULL);
    XML_SetUserData(r->parser, r);
    XML_SetElementHandler(r->parser, open_element, close_element);
    XML_SetStartDoctypeDeclHandler(r->parser, open_doctype);
    if (XML_Parse(r->parser, (const char *)file.bytes, (int)file.size, true) != XML_STATUS_OK &&
        r->ok)
        r->ok = FAIL_AT(r->err, here(r), "the XML is broken (%s); " SAVE_AGAIN,
                        XML_ErrorString(XML_GetErrorCode(r->parser)));
    XML_ParserFree(r->parser);
    return r->ok;
}

bool rocket_file_read(arena *memory, const char *path, rocket_document *document, error *err) {
    arena scratch = {0};
    file_bytes file;
    *document = (rocket_document){0};
    reader r = {memory, .path = path, .document = document, .ok = true, .err = err};
    bool ok =
        file_read(&scratch, path, TRACKS_MOST_FILE_BYTES, &file, err) && parse_document(&r, file);
    arena_free(&scratch);
    return ok;
}
