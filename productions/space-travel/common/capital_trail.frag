// A skiff's exhaust: white hot at the nozzle, then a long, fading thread.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec2 trail_point;
flat in vec3 trail_light;

void main() {
    float heat = 2.5 * square(1.0 - trail_point.x) + 22.0 * exp(-16.0 * trail_point.x);
    frag_color = vec4(trail_light * heat * bell(square(trail_point.y)), 0.0);
}
