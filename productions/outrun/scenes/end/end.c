// The end card hangs among the stars, over the octahedron.
#include "common/world.h"

static void cast(outrun_set *set) {
    static const char *const credits[] = {"AFTER \"DEMOSCENE\" BY CHARLOTTE AVRA",
                                          "EVERY FRAME IS A FUNCTION OF TIME"};
    float beat = set->beat - END;
    outrun_octahedron(set);
    camera_view last = camera_view_from(outrun_pose(END + 14), 1);
    mat4s card = glms_translate(glms_mat4_inv(glms_look(last.eye, last.forward, last.up)),
                                VEC3(0, 4.5f, -12));
    outrun_sign(set, card, beat < 4 ? 4 * beat : beat + 12);
    for (int i = 0; i < COUNT_OF(credits); i++) {
        mat4s line = glms_scale_uni(glms_translate_y(card, -4.7f - (float)i), i ? 0.055f : 0.078f);
        outrun_write(set, line, credits[i], glms_vec3_scale(i ? CYAN : WHITE, 1.8f),
                     12 * (beat - 4 - 4 * (float)i));
    }
}

static void end_load(void *state, scene_loader *load) { outrun_load(state, load, END, cast); }

const scene_desc scene_end = OUTRUN_SCENE(end);
