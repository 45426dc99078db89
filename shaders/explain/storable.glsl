// What half floats can hold of any texel.
#pragma once

vec4 storable(vec4 texel) { return clamp(mix(texel, vec4(0.0), isnan(texel)), -65000.0, 65000.0); }
