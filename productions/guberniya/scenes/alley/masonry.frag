// Walls and cobbles. A house is drawn as its bare block, from whose face the ray marches on into a
// distance field of repeated windows. See street.h for the material.
#include "kit/march.glsl"
#include "kit/noise_volume.glsl"
#include "lib/hash.glsl"
#include "lib/sdf.glsl"
#include "light.glsl"

in vec3 position, facing;
flat in vec4 material;

uniform sampler2D bricks;

const vec2 BAY = vec2(2.2, 3.1); // As in street.c.
const float TILE = 3.2;          // Metres of brickwork.
const float REVEAL = 0.28;       // How far a window is set back,
const float CHAMFER = 0.04;      // and how much is cut from the edge of its opening.

// Moves a point of the wall, along and up, into its window's cell, and returns the cell.
vec2 into_bay(inout vec2 p) {
    p -= material.xy;
    return vec2(sdf_repeat(p.x, BAY.x, -material.z, material.z), sdf_repeat(p.y, BAY.y));
}

// An arched opening, which on the ground floor is a door.
float opening(vec2 p, float storey) {
    float sides = max(abs(p.x) - 0.5, -p.y - (storey > 0.5 ? 0.85 : 2.0));
    return max(sides, length(vec2(p.x, max(p.y - 0.2, 0.0))) - 0.65);
}

float field(Probe at) {
    vec2 p = at.point.zy;
    float out_of_wall = (at.point.x - position.x) * facing.x, storey = into_bay(p).y;
    float pierced = sdf_subtract_chamfer(out_of_wall, opening(p, storey), CHAMFER);
    return min(pierced, out_of_wall + REVEAL);
}

// Shutters, or a sash with dark panes. `blur` is the pixel's width in metres.
Material joinery(vec2 p, float dice, float blur) {
    float frame = min(min(abs(p.x), 0.47 - abs(p.x)), abs(abs(p.y + 0.05) - 0.3));
    float wood = ease(0.03 + blur, 0.03 - blur, frame);
    float slats = 0.5 + 0.5 * sin(60.0 * p.y) * ease(0.06, 0.02, blur);
    if (dice < 0.4) return Material(vec3(0.05 + 0.4 * dice * mix(slats, 1.0, wood)), 0.7, 0.0);
    return Material(vec3(0.005 + 0.35 * wood + 0.06 * dice), 0.15 + 0.6 * wood, 0.0);
}

bool is_ground() { return facing.y > 0.5; }
bool is_house_front() { return abs(facing.x) > 0.7; }

// The point that the ray reaches, on the block's face or within one of its openings.
struct Carved {
    vec3 point, normal;
    float depth; // Behind the face.
    vec2 bay;
};

// Only a ray that strikes an opening, or the chamfer round it, has to march.
Carved carve(vec3 dir, float reach, float blur) {
    vec3 point = position, normal = facing;
    vec2 p = position.zy, bay = into_bay(p);
    bool has_windows = is_house_front() && material.z > 0.0;
    if (has_windows && opening(p, bay.y) < CHAMFER) {
        vec2 span = vec2(reach, reach + 4.0);
        float t = march(March(camera_eye, dir, span, 2e-4, 6 + 4 * quality));
        point = camera_eye + dir * min(t, span.y);
        normal = march_normal(point, blur);
    }
    return Carved(point, normal, (position.x - point.x) * facing.x, bay);
}

struct Stone {
    Material surface;
    vec3 normal;
    float raised; // 0 in a joint.
};

// Brick with patches of plaster. The ground is the same tile, stretched into setts whose rows
// wander, and its patches are puddles.
Stone stonework(Carved at) {
    bool ground = is_ground();
    vec3 along = is_house_front() ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 up = ground ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(position, along), dot(at.point, up)) / TILE;
    vec2 stain = volume_noise(position * vec3(0.11, 0.035, 0.11) + material.w); // It runs down.
    float heave = volume_noise(position * 0.09).x, blotch = heave + 0.25 * stain.y;
    if (ground) uv = uv * vec2(1.8, 0.8) + 0.035 * heave;
    vec4 brick = texture(bricks, uv, ground ? 0.0 : -0.6);

    // A patch fills the joints first, and smooths what it covers.
    float covered = ease(0.0, 0.03, blotch - 0.5 - 0.3 * material.w - 0.06 * brick.a);
    vec2 slope = (4.0 * brick.rg - 2.0) * (1.0 - (ground ? 0.5 : 0.85) * covered);
    float bare = 0.06 + 0.55 * brick.b, puddle = 0.3 * brick.b, plaster = 0.4 + 0.15 * brick.b;
    float tone = mix(bare, ground ? puddle : plaster, covered) * ease(-0.05, 0.8, stain.x);
    float roughness = ground ? 0.42 - 0.25 * covered : 0.85;
    return Stone(Material(tone * vec3(1.0, 0.9, 0.8), roughness, 0.0),
                 normalize(at.normal - slope.x * along - slope.y * up), brick.a);
}

// Wet stone mirrors the bright slot of sky between the houses.
vec3 wet_sheen(Stone stone, vec3 point, vec3 dir) {
    vec3 mirrored = reflect(dir, stone.normal);
    float slot = ease(4.5, 1.5, abs(point.x + 14.0 * mirrored.x / (abs(mirrored.y) + 0.3)));
    return 0.55 * haze_color * slot * fresnel(stone.surface, mirrored.y) *
           (0.2 + 0.8 * stone.raised);
}

void main() {
    vec3 dir = normalize(position - camera_eye);
    float reach = distance(position, camera_eye), blur = reach * camera_pixel_angle();
    Carved at = carve(dir, reach, blur);
    Stone stone = stonework(at);
    if (at.depth > REVEAL - 0.03) {
        vec2 p = at.point.zy;
        into_bay(p);
        stone.surface = joinery(p, hash(at.bay + 9.0 * material.x), blur);
        stone.normal = facing;
    }
    // Less of the sky gets into an opening, or to the foot of a wall.
    float open = (1.0 - 1.8 * at.depth) * (is_ground() ? ease(4.8, 2.5, abs(at.point.x)) : 1.0);
    vec3 light = lit(stone.surface, at.point, stone.normal, sunlit_on(at.point, facing), open);
    if (is_ground()) light += wet_sheen(stone, at.point, dir);
    frag_color = seen(light, position);
}
