// The editor's Rocket link, against a stand-in editor on loopback that is written from the
// protocol.
#include "load/file.h"
#include "support/desktop.h"
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#define SAVED "show/sync/sync_lamp-3Alevel.track"
#define BYTES(text) (text), sizeof(text) - 1

enum { PICTURE_X = 235, PICTURE_Y = 300, RED = 0xff0000, YELLOW = 0xffff00, LINEAR = 1 };

// One key: row 0, value 1, step.
static const char saved_track[] = "\1\0\0\0"
                                  "\0\0\0\0"
                                  "\0\0\x80\x3F"
                                  "\0";

typedef struct {
    int listener, demo;
} stand_in;

static void close_stand_in(void *user) {
    const stand_in *editor = user;
    close(editor->listener);
    close(editor->demo);
}

static void receive(const stand_in *editor, void *bytes, size_t size) {
    CHECK(recv(editor->demo, bytes, size, MSG_WAITALL) == (ssize_t)size,
          "the demo said too little");
}

static uint32_t receive_command(const stand_in *editor, int opcode) {
    uint8_t bytes[5];
    receive(editor, bytes, sizeof bytes);
    CHECK(bytes[0] == opcode, "opcode %d, not %d", bytes[0], opcode);
    return (uint32_t)(bytes[1] << 24 | bytes[2] << 16 | bytes[3] << 8 | bytes[4]);
}

// A byte at a time, so that every command is split across reads.
static void trickle(const stand_in *editor, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++, usleep(4000))
        CHECK(send(editor->demo, bytes + i, 1, MSG_NOSIGNAL) == 1, "the demo hung up");
}

static void welcome(stand_in *editor) {
    editor->demo = accept(editor->listener, NULL, NULL);
    CHECK(editor->demo >= 0, "the demo did not connect");
    setsockopt(editor->demo, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    char text[64] = "";
    receive(editor, text, 19);
    assert_string_equal(text, "hello, synctracker!");
    trickle(editor, BYTES("hello, demo!\4\1\3\0\0\0\0"));

    const char *first_names[] = {"lamp:level", "lamp:sun.x", "lamp:sun.y"};
    for (int i = 0; strcmp(text, "post:halo") != 0; i++) {
        uint32_t length = receive_command(editor, 2);
        CHECK(length < sizeof text, "a name of %u bytes", length);
        receive(editor, memset(text, 0, sizeof text), length);
        if (i < COUNT_OF(first_names)) assert_string_equal(text, first_names[i]);
    }
}

static stand_in *start(test *t, desktop *d, const char *extra_option) {
    test_write("show/demo.timeline", "lamp 64 post.vignette=0\n");
    test_write("show/scenes/lamp.frag",
               "uniform float level = 0.0;\nuniform vec2 sun = vec2(0.0);\n"
               "vec3 scene(vec2 pixel) { return 99.0 * vec3(1.0, level, 0.0); }\n");
    test_write_bytes(SAVED, BYTES(saved_track));

    stand_in *editor = ARENA_NEW(&t->memory, stand_in, 1);
    *editor = (stand_in){socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), -1};
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_stand_in, editor};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    // Accepted sockets inherit this guard against a hang.
    setsockopt(editor->listener, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 120},
               sizeof(struct timeval));
    CHECK(bind(editor->listener, (struct sockaddr *)&address, sizeof address) == 0 &&
              listen(editor->listener, 1) == 0 &&
              getsockname(editor->listener, (struct sockaddr *)&address,
                          &(socklen_t){sizeof address}) == 0,
          "cannot listen");
    *d = desktop_open(t);
    PLAY(t, d, "edit", "show", "--size", "800x600", "--fullscreen", extra_option, "--rocket",
         arena_format(&t->memory, "127.0.0.1:%d", ntohs(address.sin_port)));
    welcome(editor);
    return editor;
}

static bool holds(test *t, const char *path, const char *bytes, size_t size) {
    file_bytes file = {0};
    return file_read(&t->memory, path, MEBIBYTE, &file, &t->err) && file.size == size &&
           memcmp(file.bytes, bytes, size) == 0;
}

TEST(keys_rows_and_pause_come_from_the_editor_and_survive_a_reconnection) {
    desktop d;
    stand_in *editor = start(t, &d, "--mute");
    // An empty editor exports, and then moves to row 32: four beats, two seconds.
    trickle(editor, BYTES("\5"
                          "\3\0\0\0\x20"));
    desktop_await_title(t, &d, "show: lamp, paused at 2.00*");
    desktop_await_color(t, &d, PICTURE_X, PICTURE_Y, YELLOW);
    CHECK(holds(t, SAVED, BYTES(saved_track)), "the saved keys were destroyed");

    // Keys: 0 on row 16 and 1 on row 24, which is then deleted, as is one that never was.
    trickle(editor, BYTES("\0\0\0\0\0"
                          "\0\0\0\x10"
                          "\0\0\0\0"
                          "\1"
                          "\0\0\0\0\0"
                          "\0\0\0\x18"
                          "\x3F\x80\0\0"
                          "\0"
                          "\1\0\0\0\0"
                          "\0\0\0\x18"
                          "\1\0\0\0\0"
                          "\0\0\0\x19"));
    desktop_await_color(t, &d, PICTURE_X, PICTURE_Y, RED);

    trickle(editor, BYTES("\x63")); // Nonsense, at which the demo hangs up and dials again.
    close(editor->demo);
    welcome(editor);
    trickle(editor, BYTES("\5"
                          "\4\0"));
    for (uint32_t row = 0, before = 0; row < 8; before = row)
        CHECK((row = receive_command(editor, 3)) > before, "row %u after %u", row, before);
    CHECK(holds(t, SAVED,
                BYTES("\1\0\0\0"
                      "\x10\0\0\0"
                      "\0\0\0\0"
                      "\1")),
          "the export is wrong");
    CHECK(holds(t, SAVED ".old", BYTES(saved_track)), "the old keys were not kept");
    assert_string_equal(COMMAND(t, "ls", "show/sync")->out,
                        "sync_lamp-3Alevel.track\nsync_lamp-3Alevel.track.old\n");
}

TEST(seeks_go_to_the_editor_and_with_extras_so_do_keys_and_pause) {
    desktop d;
    const stand_in *editor = start(t, &d, "--rocket-extras");
    trickle(editor, BYTES("\3\0\0\0\x10"));
    desktop_await_title(t, &d, "show: lamp, paused at 1.00");
    desktop_press(t, &d, "Right");
    CHECK_NEAR(receive_command(editor, 3), 48, 0);

    desktop_drag(t, &d, 1, 700, 127, 750, 127); // The first parameter's field.
    uint8_t key[9];
    CHECK_NEAR(receive_command(editor, 0), 0, 0);
    receive(editor, key, sizeof key);
    CHECK(key[3] == 48 && key[4] == 0x3F && key[8] == LINEAR, "a wrong key");

    desktop_press(t, &d, "space");
    for (uint8_t opcode = 0; opcode != 4;) { // More keys of the drag may come first.
        uint8_t rest[13];
        receive(editor, &opcode, 1);
        if (opcode != 4) receive(editor, rest, opcode == 3 ? 4 : 13);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(keys_rows_and_pause_come_from_the_editor_and_survive_a_reconnection),
        RUN(seeks_go_to_the_editor_and_with_extras_so_do_keys_and_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
