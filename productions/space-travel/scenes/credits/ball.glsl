// The balls, as credits.c writes them: each is followed by its nearest neighbours.
#pragma once
#include "kit/buffer.glsl"
#include "kit/camera.glsl"

uniform float side; // 1 draws the balls, and -1 their images in the floor.

const int NEIGHBOURS = 6;

struct Ball {
    vec3 centre;
    float radius;
    vec3 tint;
    float level; // A ball's own glint, or how much a neighbour counts.
};

// `slot` 0 is the ball itself.
Ball ball_fetch(int index, int slot) {
    int item = 2 * (index * (NEIGHBOURS + 1) + slot);
    vec4 sphere = buffer_fetch(item), tint = buffer_fetch(item + 1);
    return Ball(sphere.xyz, sphere.w, tint.rgb, tint.a);
}

// The floor is a little rough, so images blur with their depth in it.
float ball_blur(Ball ball) { return side < 0.0 ? 0.004 + 0.022 * max(ball.centre.y, 0.0) : 0.0; }
