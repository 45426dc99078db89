// Wasteland's packer, its cart on a stand-in for MicroW8, and the native scene beside the cart.
#include "../productions/wasteland/common/clockwork.h"
#include "../tools/cart/upkr.h"
#include "load/file.h"
#include "support/process.h"
#include "support/songs.h"
#include "support/stage.h"
#include <stdlib.h>
#include <string.h>

#define CART (TEST_OUTPUT "/../wasteland.uw8")
#define PACK_CART (TEST_OUTPUT "/../pack_cart")
#define RUN_CART(t, ...) COMMAND(t, "node", (ORRERY_DATA "/tests/microw8/run_cart.js"), __VA_ARGS__)

enum { WIDTH = 320, HEIGHT = 240, BYTES = 3 * WIDTH * HEIGHT, CART_RATE = 44100 };

// A cart that the official loader has run: pixel n is colour n, and snd(i) is sin(i / 32).
static const char known_sections[] =
    "0303020005070d0203757064004003736e6400410a2a021c01017f0340200020003a0078200041016a22004180d8"
    "04480d000b0b0b002000b24120b29510000b";
static const char known_cart[] =
    "020f3fd31c29a265e0ecd7720b78e9ffe9e86c78f2d4e4e247a6ef2bd1169bb564f78fa6b52b238599b2ed88f2ce"
    "e96d4da05129e3941ef80a4b01";

static upkr_bytes from_hex(test *t, const char *hex) {
    upkr_bytes bytes = {0};
    for (; *hex; hex += 2)
        *LIST_PUSH(&t->memory, bytes) = (uint8_t)strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
    return bytes;
}

static void check_stream(test *t, const upkr_token *tokens, int count, const char *hex) {
    upkr_bytes stream = upkr_encode(&t->memory, tokens, count), expected = from_hex(t, hex);
    assert_int_equal(stream.count, expected.count);
    assert_memory_equal(stream.items, expected.items, (size_t)stream.count);
}

static void check_ran(const process *run) { CHECK(run->status == 0, "%s", run->err); }

TEST(the_encoder_gives_the_known_streams) {
    check_stream(t, NULL, 0, "8200");
    check_stream(t, &(upkr_token){.literal = 'A'}, 1, "011da3d0");
    const upkr_token mixed[] = {{0, 1, 'a'}, {0, 1, 'b'}, {2, 6, 0}, {0, 1, 'c'}, {2, 3, 0}};
    check_stream(t, mixed, COUNT_OF(mixed), "89b79e524eeb6c");

    upkr_bytes sections = from_hex(t, known_sections);
    upkr_token *literals = ARENA_NEW(&t->memory, upkr_token, sections.count);
    for (int i = 0; i < sections.count; i++) literals[i].literal = sections.items[i];
    check_stream(t, literals, sections.count, known_cart + 2);
}

TEST(the_search_finds_a_known_parse) {
    upkr_tokens tokens = upkr_parse(&t->memory, (const uint8_t *)"ababababcbcb", 12, 16);
    check_stream(t, tokens.items, tokens.count, "89b79e524eeb6c");
}

TEST(the_packer_refuses_what_is_no_module_or_will_not_fit) {
    test_write("text.wasm", "(module)");
    CHECK_CONTAINS(COMMAND(t, PACK_CART, "text.wasm", "a.uw8")->err, "not a WebAssembly module");
    uint8_t noisy[300] = {0, 'a', 's', 'm', 1, 0, 0, 0, 3};
    for (int i = 9; i < COUNT_OF(noisy); i++) noisy[i] = (uint8_t)(i * i * i >> 3);
    test_write_bytes("noisy.wasm", noisy, sizeof noisy);
    const process *run = COMMAND(t, PACK_CART, "noisy.wasm", "a.uw8");
    CHECK_CONTAINS(run->err, "; lose ");
    CHECK(run->status == 1 && !file_exists("a.uw8"), "it made a cart all the same");
}

TEST(the_stand_in_runs_the_known_cart_and_refuses_it_cut_short) {
    upkr_bytes cart = from_hex(t, known_cart);
    test_write_bytes("known.uw8", cart.items, (size_t)cart.count);
    check_ran(RUN_CART(t, "known.uw8", "1", "0"));
    CHECK_NEAR(((const float *)test_read(t, "sound"))[16], 0.47942555, 1e-7);
    assert_memory_equal(test_read(t, "frame0") + 3 * (256 + 111), "\xff\xeb\xbf", 3);

    test_write_bytes("short.uw8", cart.items, (size_t)cart.count - 1);
    CHECK_CONTAINS(RUN_CART(t, "short.uw8", "0")->err, "ends too soon");
}

// The mean difference in 8-bit steps between two screens, each blurred to squares of 8 pixels.
static double blurred_difference(const uint8_t *a, const uint8_t *b) {
    enum { SIDE = 8 };
    int sums[HEIGHT / SIDE][WIDTH / SIDE][3] = {0}, total = 0;
    for (int i = 0; i < BYTES; i++)
        sums[i / 3 / WIDTH / SIDE][i / 3 % WIDTH / SIDE][i % 3] += a[i] - b[i];
    for (int y = 0; y < HEIGHT / SIDE; y++)
        for (int x = 0; x < WIDTH / SIDE; x++)
            for (int k = 0; k < 3; k++) total += abs(sums[y][x][k]);
    return (double)total / BYTES;
}

// Blue on even lines and brown on odd ones, in colours that the cart shows too.
static void check_colours(const uint8_t *native, const uint8_t *cart) {
    for (int parity = 0; parity < 2; parity++) {
        const uint8_t *by_green[256] = {0}; // No two shades of a ramp have the same.
        for (int i = 0; i < BYTES; i += 3)
            if (i / 3 / WIDTH % 2 == parity) by_green[cart[i + 1]] = &cart[i];
        for (int i = 0; i < BYTES; i += 3) {
            if (i / 3 / WIDTH % 2 != parity) continue;
            const uint8_t *match = by_green[native[i + 1]];
            CHECK(match && memcmp(match, &native[i], 3) == 0, "pixel %d is foreign", i / 3);
            CHECK((match[0] > match[2]) == parity, "pixel %d is of the other ramp", i / 3);
        }
    }
}

TEST(the_cart_fits_in_256_bytes_and_shows_the_native_picture) {
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, CART, 256, &file, &t->err));
    check_ran(RUN_CART(t, CART, "0", "6", "28", "47"));
    const double instants[] = {6, 28, 47};
    stage *s = stage_open(t, "wasteland", "wasteland.ripple=0 wasteland.captions=false");
    for (int i = 0; i < COUNT_OF(instants); i++) {
        const uint8_t *cart = (const uint8_t *)test_read(t, arena_format(&t->memory, "frame%d", i));
        picture native = stage_capture(t, s, frame_at(instants[i], WIDTH, HEIGHT));
        picture later = stage_capture(t, s, frame_at(instants[i] + 0.5, WIDTH, HEIGHT));
        double same = blurred_difference(native.rgb, cart);
        double other = blurred_difference(later.rgb, cart);
        // The scene has two rays to the cart's one, and softer highlights. A shade is 14 steps.
        CHECK(same < 2 && other > 6, "at %g s they are %.1f apart, and %.1f half a second on",
              instants[i], same, other);
        if (instants[i] == 28) check_colours(native.rgb, cart); // It holds every shade.
    }
}

// Of the cart's sound, without its offset from zero, and the production's music.
static double correlation(const float *cart, recording mixed, int from, int to) {
    double a = 0, aa = 0, bb = 0, ab = 0, count = (to - from) * CART_RATE;
    for (int i = from * CART_RATE; i < to * CART_RATE; i++) {
        double x = cart[2 * i], y = recording_at(mixed, (int)((double)i * MUSIC_RATE / CART_RATE));
        a += x, aa += x * x, bb += y * y, ab += x * y;
    }
    return ab / sqrt((aa - a * a / count) * bb);
}

TEST(the_cart_plays_the_native_kick_and_drone) {
    enum { SECONDS = 30 }; // Every chord twice, and the height of the swell.
    check_ran(RUN_CART(t, CART, "30"));
    const float *cart = (const float *)test_read(t, "sound");
    double residue[2] = {0}, power[2] = {0}; // Of the kick, and of the drone.
    for (int i = 0; i < 2 * SECONDS * CART_RATE; i += 7) {
        double seconds = i / (2.0 * CART_RATE), native = wasteland_snd(seconds);
        int part = (int)(seconds / TICK_SECONDS) / 2 % 2;
        residue[part] += (cart[i] - native) * (cart[i] - native);
        power[part] += native * native;
    }
    // The native kick ends on 24 whole cycles, with no click. The cart's is 0.04 of one longer.
    CHECK_NEAR(sqrt(residue[0] / power[0]), 0, 0.1);
    CHECK_NEAR(sqrt(residue[1] / power[1]), 0, 0.005); // The cart's phase is a float.

    project *p = project_open("wasteland", NULL, &t->err);
    CHECK_OK(t, p);
    recording mixed = test_record(t, p->song, SECONDS);
    project_close(p);
    double alike = correlation(cart, mixed, SECONDS - 3, SECONDS);
    CHECK(alike > 0.85, "the accompaniment drowns the cart's voice: %.2f", alike);
}

static void run_backwards(int count, parallel_job job, void *user) {
    while (count-- > 0) job(user, count);
}

TEST(the_picture_is_the_same_with_threads_with_none_and_in_any_order) {
    stage *s = stage_open(t, "wasteland", "");
    picture threaded = stage_capture(t, s, frame_at(20, WIDTH, HEIGHT));
    const parallel_runner others[] = {NULL, run_backwards};
    for (int i = 0; i < COUNT_OF(others); i++) {
        demo_use_threads(s->studio.demo, others[i]);
        picture again = stage_capture(t, s, frame_at(20, WIDTH, HEIGHT));
        assert_memory_equal(again.rgb, threaded.rgb, BYTES);
    }
    stage_close(s);

    s = stage_open(t, "wasteland", "wasteland.fast=true");
    picture fast = stage_capture(t, s, frame_at(20, WIDTH, HEIGHT));
    for (int i = 0; i < BYTES; i += 6) assert_memory_equal(&fast.rgb[i], &fast.rgb[i + 3], 3);
    CHECK(blurred_difference(fast.rgb, threaded.rgb) < 2.5, "the fast mode shows something else");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_encoder_gives_the_known_streams),
        RUN(the_search_finds_a_known_parse),
        RUN(the_packer_refuses_what_is_no_module_or_will_not_fit),
        RUN(the_stand_in_runs_the_known_cart_and_refuses_it_cut_short),
        RUN(the_cart_fits_in_256_bytes_and_shows_the_native_picture),
        RUN(the_cart_plays_the_native_kick_and_drone),
        RUN(the_picture_is_the_same_with_threads_with_none_and_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
