// The picture of the ringed giant, which lies on the plane one unit toward it from the eye.
#pragma once

const vec2 GIANT_SPAN = vec2(0.9, 0.45);
