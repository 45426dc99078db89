// Clouds of dust and gas stand up out of the disc as sprites. They are drawn into a picture of
// their own, premultiplied, from which the disc and the stars learn what hides them:
// r: light of hydrogen. g: scattered starlight. b: distance from the eye. a: opacity.
#pragma once

const int DUST = 0, NURSERY = 1, BLUE_GAS = 2; // The kinds of cloud.
const int SHAPES_ACROSS = 4; // Of the sheet of shapes, each way.

float cloud_range(vec4 cloud) { return cloud.b / (cloud.a + 1e-4); }
