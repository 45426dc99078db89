// The wires across the alley, in its light.
#include "kit/wire_surface.glsl"
#include "light.glsl"

void main() {
    vec3 normal = wire_normal();
    Material tarred = Material(vec3(0.04), 0.6, 0.0);
    vec3 light = lit(tarred, wire_position, normal, sunlit_on(wire_position, normal), 1.0);
    frag_color = wire_coverage() * seen(light, wire_position);
}
