// How fast a value changes over the picture. For fragment shaders.
#pragma once

float pixel_change(float value) { return length(vec2(dFdx(value), dFdy(value))); }
