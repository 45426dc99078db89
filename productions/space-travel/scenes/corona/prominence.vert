// Five prominences, each a rope of ribbons that face the camera and twist about one arch.
#include "common/star.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "regions.glsl"

uniform int segments; // In a ribbon.
uniform int ribbons;  // In each of the four small prominences. The great one has the rest.

out vec3 position;
out vec4 ribbon; // How far along from 0 to 1, how far across from -1 to 1, a seed, and its width.
out vec2 glow;   // Strength and heat.

// Height over half the span: the great arch, a tall loop, two low bridges and a middling one.
const float STATURES[PROMINENCES] = float[](1.2, 1.6, 1.1, 0.75, 1.15);

struct Strand {
    mat3 frame;
    float span, height;
    vec3 dice;
};

vec3 strand_point(Strand strand, float along) {
    float lift = sin(PI * along), girth = strand.height * (0.09 + 0.2 * lift);
    vec2 arch = vec2(-cos(PI * along) * (1.0 + 0.45 * lift * strand.height / strand.span), lift);
    vec2 coil = rotate(vec2(girth * sqrt(strand.dice.x), 0.0),
                       TAU * strand.dice.y + (3.0 + 4.0 * strand.dice.z) * along + 0.1 * time);
    vec3 p = vec3(arch.x * (strand.span + 0.8 * coil.x), coil.y, lift * (strand.height + coil.x));
    p.x += 0.25 * lift * p.z;
    vec3 gust = star_churn(strand.frame[2] + 0.85 * p + 0.04 * strand.dice, time);
    p += gust * strand.height * 0.3 * lift;
    return normalize(strand.frame * vec3(p.xy, 1.0)) * (0.997 + p.z);
}

void main() {
    int index = int(quad_index()) / segments, region = max(PROMINENCES - 1 - index / ribbons, 0);
    vec2 corner = quad_corner();
    float along = (float(int(quad_index()) % segments) + 0.5 + 0.5 * corner.x) / float(segments);

    // Numbered within its own prominence, so that a higher quality only adds ribbons.
    uint id = uint(index - (PROMINENCES - 1 - region) * ribbons + 1000 * region);
    vec3 kind = hash_unit3(id, 1u);
    float span = REGION_PLACES[region].w;
    float eruption = region == 0 ? 0.55 * smoothstep(0.45, 1.15, progress) : 0.0;
    // One in five is a low, hot loop inside the arch, and one in five a broad veil.
    bool hot = id % 5u == 1u, veil = id % 5u == 0u;
    float stature = hot ? 0.7 + 0.5 * kind.y : STATURES[region] + eruption * (0.4 + kind.x);
    float stride = span * (hot ? 0.2 + 0.5 * kind.x * min(STATURES[region], 1.0) : 1.0);
    Strand strand = Strand(region_frame(region), stride, stride * stature, hash_unit3(id, 2u));

    vec3 centre = strand_point(strand, along), view = centre - camera_eye;
    vec3 tangent = strand_point(strand, along + 0.04) - strand_point(strand, along - 0.04);
    vec3 side = cross(normalize(tangent), normalize(view));
    float breadth = veil ? 0.3 : hot ? 0.02 + 0.05 * square(kind.z) : 0.03 + 0.13 * square(kind.y);
    float width = span * breadth * (0.35 + 0.65 * sin(PI * along));
    float drawn = max(width, 1.5 * camera_pixel_angle() * length(view));

    position = centre + normalize(side + 1e-6) * drawn * corner.y;
    ribbon = vec4(along, corner.y, kind.z, width / span);
    float strength = (veil ? 0.45 : 1.0) * (region == 0 ? 20.0 : 36.0) / float(ribbons);
    // A ribbon seen end on would fold over itself, so there it fades.
    glow = vec2(strength * width / drawn * length_sq(side),
                hot ? 1.6 : veil ? 0.55 : 0.6 + 0.65 * (1.0 - strand.dice.x) * kind.x);
    gl_Position = camera_matrix * vec4(position, 1.0);
}
