// Clouds of dust and gas stand up out of the disc as sprites. They are drawn over the frame, and
// into a small picture from which the stars learn what hides them.
#pragma once

// A bank is one of the tall dust clouds between which the flight ends.
const int DUST = 0, NURSERY = 1, BLUE_GAS = 2, BANK = 3;
const float MAPPED_SIZE = 0.033; // Of the largest cloud that stands for something on the map.
const int SHAPES_ACROSS = 3; // Of the sheet of shapes, each way.
const float SHAPE_REACH = 0.75; // Of a cloud's size. Its sprite is cropped to this, to save fill.

uniform vec2 approach; // From the core along the lane that the camera flies down, in the plane.

// From the lane's terms: to the right of the lane, above the plane, and out from the core.
vec3 lane_point(vec3 p) {
    return vec3(approach * p.z + vec2(approach.y, -approach.x) * p.x, p.y).xzy;
}

// Clouds are numbered in order along the lane, so they never need sorting.
float cloud_along(float share) { return mix(-0.3, 0.95, share); }

// What the flight passes close by. `place` is in the lane's terms.
struct Landmark {
    int kind;
    vec3 place;
    float size;
};

const int LANDMARK_COUNT = 7;
const Landmark LANDMARKS[LANDMARK_COUNT] = Landmark[](
    Landmark(NURSERY, vec3(-0.04, 0.02, 0.53), 0.045),
    Landmark(BLUE_GAS, vec3(0.034, 0.046, 0.45), 0.05),
    Landmark(NURSERY, vec3(0.044, 0.016, 0.345), 0.04),
    Landmark(BLUE_GAS, vec3(-0.045, 0.052, 0.25), 0.06),
    Landmark(NURSERY, vec3(-0.05, 0.012, 0.16), 0.036),
    Landmark(BLUE_GAS, vec3(0.05, 0.012, 0.63), 0.04),
    Landmark(BANK, vec3(0.002, 0.006, 0.27), 0.026)); // The core rises from behind it.
