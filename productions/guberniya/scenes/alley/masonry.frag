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
const float TILE = 3.2, REVEAL = 0.28;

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
    return min(sdf_subtract_chamfer(out_of_wall, opening(p, storey), 0.04), out_of_wall + REVEAL);
}

// Shutters, or a sash with dark panes. `blur` is the pixel's width in metres.
Material joinery(vec2 p, float dice, float blur) {
    float frame = min(min(abs(p.x), 0.47 - abs(p.x)), abs(abs(p.y + 0.05) - 0.3));
    float wood = ease(0.03 + blur, 0.03 - blur, frame);
    float slats = 0.5 + 0.5 * sin(60.0 * p.y) * ease(0.06, 0.02, blur);
    if (dice < 0.4) return Material(vec3(0.05 + 0.4 * dice * mix(slats, 1.0, wood)), 0.7, 0.0);
    return Material(vec3(0.005 + 0.35 * wood + 0.06 * dice), 0.15 + 0.6 * wood, 0.0);
}

void main() {
    vec3 dir = normalize(position - camera_eye), point = position, normal = facing;
    float reach = distance(position, camera_eye), blur = reach * camera_pixel_angle();
    bool ground = facing.y > 0.5, front = abs(facing.x) > 0.7;
    vec2 p = position.zy, cell = into_bay(p);
    float edge = front && material.z > 0.0 ? opening(p, cell.y) : 1.0;
    if (edge < 0.04) {
        vec2 span = vec2(reach, reach + 4.0);
        float t = march(March(camera_eye, dir, span, 2e-4, 6 + 4 * quality));
        point = camera_eye + dir * min(t, span.y);
        normal = march_normal(point, blur);
    }
    float depth = (position.x - point.x) * facing.x;

    // The ground is paved with the same tile, stretched into setts whose rows wander.
    vec3 along = front ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 up = ground ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(position, along), dot(point, up)) / TILE;
    vec2 stain = volume_noise(position * vec3(0.11, 0.035, 0.11) + material.w);
    float heave = volume_noise(position * 0.09).x, blotch = heave + 0.25 * stain.y;
    if (ground) uv = uv * vec2(1.8, 0.8) + 0.035 * heave;
    vec4 brick = texture(bricks, uv, ground ? 0.0 : -0.6);

    // Plaster is left in patches, and puddles lie between the cobbles.
    float cover = ease(0.0, 0.03, blotch - 0.5 - 0.3 * material.w - 0.06 * brick.a);
    vec2 slope = (4.0 * brick.rg - 2.0) * (1.0 - (ground ? 0.5 : 0.85) * cover);
    normal = normalize(normal - slope.x * along - slope.y * up);
    float tone = mix(0.06 + 0.55 * brick.b, ground ? 0.3 * brick.b : 0.4 + 0.15 * brick.b, cover) *
                 ease(-0.05, 0.8, stain.x);
    Material surface =
        Material(tone * vec3(1.0, 0.9, 0.8), ground ? 0.42 - 0.25 * cover : 0.85, 0.0);
    if (depth > REVEAL - 0.03) {
        p = point.zy;
        into_bay(p);
        surface = joinery(p, hash(cell + 9.0 * material.x), blur);
        normal = facing;
    }
    float open = (1.0 - 1.8 * depth) * (ground ? ease(4.8, 2.5, abs(point.x)) : 1.0);
    vec3 light = lit(surface, point, normal, sunlit_on(point, facing), open);

    // Wet stone mirrors the bright end of the alley.
    vec3 mirrored = reflect(dir, normal);
    float slot = ease(4.5, 1.5, abs(point.x + 14.0 * mirrored.x / (abs(mirrored.y) + 0.3)));
    if (ground)
        light += 0.55 * haze_color * slot * fresnel(surface, mirrored.y) * (0.2 + 0.8 * brick.a);
    frag_color = seen(light, position);
}
