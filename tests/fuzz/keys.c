// Keys, from wherever they come: a .rocket, a .track, camera.keys, or a Rocket editor's stream.
#include "fuzz.h"

#include "load/camera_keys.h"
#include "load/track_files.h"
#include "tool/editor/rocket.h"
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static void check_tracks(const production *show) {
    for (int i = 0; i < show->tracks.count; i++) {
        const key_list *keys = &show->tracks.items[i].keys;
        for (int k = 0; k < keys->count; k++) {
            const track_key *key = &keys->items[k];
            CHECK(k == 0 || key[-1].row < key->row, "row %d is out of order", key->row);
            CHECK(isfinite((float)track_value(keys, key->row + 0.5)), "row %d is wild", key->row);
        }
    }
}

static bool reads_track_file(trial *r, const char *name) {
    const char *path = trial_file(r, name);
    r->show.show.tracks.count = 0;
    bool ok = project_tracks(&r->show, &(timeline_setting){0}, &r->err);
    remove(path);
    if (ok) check_tracks(&r->show.show);
    return ok;
}

static bool is_finite(vec3s v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }

static bool reads_camera_keys(trial *r) {
    production *show = &r->show.show;
    if (!camera_keys_parse(r->memory, trial_text(r), FUZZ_FOLDER "/camera.keys", show, &r->err))
        return false;
    for (const production_row *row = show->rows.items; row < show->rows.items + show->rows.count;
         row++)
        for (int i = 0; i < row->camera_keys.count; i++) {
            camera_pose pose = production_camera(row, row->camera_keys.items[i].beat + 0.001f);
            CHECK(is_finite(pose.eye) && is_finite(pose.target) && is_finite(pose.up),
                  "the camera is nowhere after key %d of %s", i, row->label);
            CHECK(pose.focal > 0 && isfinite(pose.focal), "the focal length is %g", pose.focal);
        }
    camera_keys_with(r->memory, trial_text(r), show, 1, (camera_pose){.eye.z = 1, .focal = 1});
    return true;
}

bool fuzz_tracks(trial *r) {
    if (r->input.bytes[0] == '<') return reads_track_file(r, "sync/show.rocket");
    bool is_binary = r->input.size > 3 && !r->input.bytes[3];
    return is_binary ? reads_track_file(r, "sync/sync_glow-3Aorbit.track") : reads_camera_keys(r);
}

// The editor is the other end of a socket pair, and its bytes come in pieces of many sizes.
bool fuzz_rocket(trial *r) {
    enum { LONGEST_PIECE = 61 };
    int ends[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "no socket pair");
    rocket *link = rocket_over(stream_over(ends[0]), true);
    rocket_attach(link, &r->show.show);
    for (size_t at = 0, piece = 0; at < r->input.size; at += piece) {
        piece = 1 + at % LONGEST_PIECE;
        if (piece > r->input.size - at) piece = r->input.size - at;
        if (send(ends[1], r->input.bytes + at, piece, MSG_NOSIGNAL) < 0) break; // It hung up.
        rocket_news news = rocket_poll(link);
        if (news.seeks) rocket_report(link, news.row / 2, !news.paused);
        if (news.exports) rocket_offer_key(link, "glow:orbit", news.row, 1);
    }
    check_tracks(&r->show.show);
    rocket_close(link);
    close(ends[1]);
    return true;
}
