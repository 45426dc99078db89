// Five prominences. Each is a few sheets, which fan out from the line between its feet.
#include "arch.glsl"
#include "flare.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform int sheets;

out vec3 position;
flat out vec4 axis; // From foot to foot, and half the distance between them.
flat out Arch arch;
flat out float fan; // From -1 for the farthest sheet to 1 for the nearest.
flat out float seed, since_eruption;

const float LEAN = 0.3; // Of the outermost sheets.

void main() {
    int region = PROMINENCES - 1 - int(quad_index()) / sheets;
    mat3 frame = region_frame(region);
    float span = REGION_PLACES[region].w;
    axis = vec4(frame[0], span);
    fan = 2.0 * float(int(quad_index()) % sheets) / float(sheets - 1) - 1.0;
    seed = 0.618 * float(quad_index());
    since_eruption = region == 0 ? erupted : 0.0;
    arch = ARCHES[region];
    arch.crown *= region == 0 ? eruption_growth() : 1.0;
    arch.thickness *= 1.0 + 0.07 * since_eruption;

    // The sheet holds the rope's outermost field line, and starts below the curve of the surface.
    float top = arch.crown * exp(1.25 * arch.thickness) + 0.15;
    float half_width = 0.55 * (top + 1.0 / top) + 0.3;
    vec2 corner = quad_corner();
    float height = corner.y > 0.0 ? top * arch.stretch * span : -0.06;
    position = frame * vec3(corner.x * half_width * span, -LEAN * fan * height, 1.0 + height);
    gl_Position = camera_matrix * vec4(position, 1.0);
}
