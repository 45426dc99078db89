// A wire cube and octahedron, with no matrices: two turns about axes, and one division.
#include "effects.h"

// clang-format off
static const float vertices[SOLID_VERTICES][3] = {
    {-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1},
    {-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1},
    {0, -1.8f, 0}, {0, 1.8f, 0}, {1.8f, 0, 0}, {0, 0, 1.8f}, {-1.8f, 0, 0}, {0, 0, -1.8f}};

const uint8_t mega_edges[SOLID_EDGES][2] = {
    {0, 1}, {1, 2}, {2, 3}, {3, 0}, {4, 5}, {5, 6}, {6, 7}, {7, 4}, {0, 4}, {1, 5}, {2, 6}, {3, 7},
    {8, 10}, {8, 11}, {8, 12}, {8, 13}, {9, 10}, {9, 11}, {9, 12}, {9, 13},
    {10, 11}, {11, 12}, {12, 13}, {13, 10}};
// clang-format on

static int ramp_of(int vertex) { return vertex < CUBE_VERTICES ? ICE : ROSE; }

float mega_zoom(float steps) { return powf(1.14f, steps); }

void mega_project(solids_pose pose, vec3s points[SOLID_VERTICES]) {
    const float eye = 6 - pose.dolly;
    for (int i = 0; i < SOLID_VERTICES; i++) {
        const float *v = vertices[i];
        float side = i < CUBE_VERTICES ? -pose.apart : pose.apart;
        float yaw = 0.5f + 0.24f * pose.beat + 0.4f * side, pitch = 0.45f + 0.15f * pose.beat;
        float x = v[0] * cosf(yaw) + v[2] * sinf(yaw), deep = v[2] * cosf(yaw) - v[0] * sinf(yaw);
        float y = v[1] * cosf(pitch) + deep * sinf(pitch);
        float z = deep * cosf(pitch) - v[1] * sinf(pitch);
        float scale = pose.scale * eye / (eye - z);
        points[i] = VEC3(x * scale + side * pose.scale, y * scale + pose.y, z);
    }
}

static vec2s flat(vec3s p, float shift) { return VEC2(p.x + shift, p.y + shift); }

void mega_solids_echo(const machine *m, solids_pose pose, float level) {
    vec3s p[SOLID_VERTICES];
    mega_project(pose, p);
    for (int i = 0; i < SOLID_EDGES; i++) {
        int a = mega_edges[i][0], b = mega_edges[i][1];
        mega_line(m, flat(p[a], 0), flat(p[b], 0), 1 + (int)(pose.scale / 55),
                  mega_tone(ramp_of(a), level));
    }
}

// In slices from far to near, each thicker and brighter than the last.
void mega_solids(const machine *m, solids_pose pose) {
    vec3s p[SOLID_VERTICES];
    mega_project(pose, p);
    float weight = fminf(pose.scale / 74, 3);
    for (int slice = -4; slice < 4; slice++) {
        float level = 4.2f + 0.25f * (float)slice - 2 * fmaxf(weight - 1.25f, 0);
        int pen = (int)(weight * (6 + 0.7f * (float)slice)) + 1;
        for (int i = 0; i < SOLID_EDGES; i++) {
            int a = mega_edges[i][0], b = mega_edges[i][1];
            if ((int)floorf(p[a].z + p[b].z) != slice) continue;
            mega_line(m, flat(p[a], 0), flat(p[b], 0), pen + 2, BLACK);
            mega_line(m, flat(p[a], 0), flat(p[b], 0), pen, mega_tone(ramp_of(a), level));
            mega_line(m, flat(p[a], -1), flat(p[b], -1), pen / 3, mega_tone(ramp_of(a), level + 2));
        }
        for (int i = 0; i < SOLID_VERTICES; i++)
            if (min_int((int)floorf(2 * p[i].z) + 2, 3) == slice)
                mega_ball(m, flat(p[i], 0), weight * (10 + 1.5f * p[i].z + 3 * m->kick), FIRE, 4);
    }
}
