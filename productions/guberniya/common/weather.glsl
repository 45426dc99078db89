// The air of the province, and how every surface in it is lit, are the kit's.
#include "kit/weather.glsl"
