// Each slant turns the first blur's line into a rhombus. Where the two overlap is a hexagon.
#include "defocus_box.glsl"

vec4 scene(vec2 pixel) {
    return min(box_blur(pixel, vec2(0.5, 0.866)), box_blur(pixel, vec2(-0.5, 0.866)));
}
