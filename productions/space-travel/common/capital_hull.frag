// Notes the nearest surface, for capital_light.frag.
#include "capital_surface.glsl"

flat in vec4 hull_facing;
in vec4 hull_paint;

layout(location = 1) out vec4 frag_look;

void main() {
    HullSurface surface = HullSurface(hull_facing.xyz, hull_paint, int(hull_facing.w));
    surface_pack(surface, frag_color, frag_look);
}
