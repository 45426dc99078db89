// The wires between the towers, shadowed and hazed as they are.
#include "air.glsl"
#include "kit/shadow.glsl"
#include "kit/wire_surface.glsl"

void main() {
    vec3 light =
        shade(Material(vec3(0.01), 0.8, 0.0), wire_normal(), normalize(camera_eye - wire_position),
              0.3 * shadow_in_air(wire_position), 1.0);
    frag_color = wire_coverage() * vec4(seen(light, wire_position), 1.0);
}
