// The land's map. It reaches 30 km each way, and its texels crowd toward the nearest mountains.
#pragma once

const vec2 MAP_CENTRE = vec2(-300.0, -2000.0);
const float MAP_CORE = 3600.0, MAP_EDGE = 0.56;
const float LAND_REACH = 30000.0, LAND_TOP = 1400.0;

vec2 map_uv(vec2 place) {
    vec2 p = place - MAP_CENTRE;
    return 0.5 + MAP_EDGE * p / (abs(p) + MAP_CORE);
}

vec2 map_place(vec2 uv) {
    vec2 q = (uv - 0.5) / MAP_EDGE;
    return MAP_CENTRE + MAP_CORE * q / (1.0 - abs(q));
}
