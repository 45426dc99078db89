// The sheet of the galaxy's disc, whose lanes are the finest detail after the stars.
#include "common/plasma.glsl"
#include "glow.glsl"
#include "orbit.glsl"

uniform sampler2D soft_light; // See glow.frag.
uniform float dust;

in vec2 uv;
in vec3 ray;
flat in float pixel_angle;

const float CURD_TILES = 4.3; // To a radius of the disc.
const float HEAD_START = 0.33; // Of their travel, so that they are always sheared as the arms are.

// Where the gas that is now at `place` set out from. The turn is made without a sine, as the square
// of a complex number, which is close enough for the angles that there are.
vec2 upstream(vec2 place, float radius) {
    float half_turn = -0.5 * orbit_angle(radius, travel + HEAD_START), along = square(half_turn);
    return ((1.0 - along) * place + 2.0 * half_turn * vec2(-place.y, place.x)) / (1.0 + along);
}

// Curds of plasma flow over the map.
Plasma curds_at(vec2 place, float radius, float footprint) {
    float level = round(level_covering(plasma_tile, CURD_TILES * footprint));
    vec2 source = upstream(place, radius);
    vec2 tiles = CURD_TILES * vec2(source.x, source.y + 0.5 * source.x);
    return plasma_from(textureLod(plasma_tile, tiles, level));
}

// They thicken its dust and light its gas as they pass.
vec4 curdled(vec4 disc, Plasma curds, float amount) {
    vec3 light = disc.rgb * mix(1.0, 0.7 + 1.3 * curds.folds, amount);
    float clots = disc.a * (1.1 * curds.smoke - 0.35);
    clots += 0.3 * curds.smoke * min(12.0 * light.b, 1.0);
    return vec4(light, disc.a + amount * clots);
}

// A grazing ray covers a `strip` of the map that is longer than its `width`, and takes taps along
// that. From close by, the map's grain is left to the stars that are drawn singly.
vec4 map_along(vec2 place, vec3 dir, float range, float width, float strip) {
    float taps = quality == 2 || (quality == 1 && strip > 1.5 * width) ? 2.0 : 1.0, tap = 0.5;
    float footprint = max(max(width, 0.5 * strip), 0.004 * ease(1.0, 0.5, range));
    float share = 1.0 / taps, level = spiral_level(footprint);
    vec4 bytes = vec4(0.0);
    do {
        vec2 along = dir.xz * strip * (tap * share - 0.5);
        bytes += share * textureLod(spiral_map, spiral_map_uv(place + along), level);
    } while (++tap < taps);
    return spiral_unpack(bytes);
}

float sheet_presence(vec3 dir, float range, float radius) {
    // From a slant its far rim would be squeezed into a hard limb, so it thins out sooner.
    float rim = 1.0 - 0.93 * ease(0.42, 0.16, -dir.y) * ease(0.35, 1.0, radius);
    // From close by, the sheet gives way to the stars and clouds that it stands for.
    return rim * mix(0.03, 1.0, ease(0.05, 0.75, range)) * ease(0.0, 0.06, -dir.y);
}

// The disc's light at `range` along the ray, and in a its dust.
vec4 disc_seen(vec3 dir, float range) {
    float width = range * pixel_angle, close = ease(1.7, 0.5, range);
    float strip = min(width / max(-dir.y, 0.01) - width, 0.1);
    vec2 place = camera_eye.xz + range * dir.xz;
    float radius = length(place);
    Plasma curds = curds_at(place, radius, width + 0.3 * strip);
    place += 0.009 * close * close * vec2(curds.folds - 0.15, curds.hue - 0.5);

    vec4 disc = curdled(map_along(place, dir, range, width, strip), curds, mix(0.65, 1.0, close));
    return vec4(disc.rgb * (1.0 + 1.8 * swell_at(radius)), disc.a * dust) *
           sheet_presence(dir, range, radius);
}

// In a, how much of the sky is hidden.
void main() {
    vec3 dir = normalize(ray);
    vec4 disc = disc_seen(dir, sheet_range(camera_eye, dir)) * sheet_thickness(dir);
    vec4 soft = textureLod(soft_light, uv, 0.0);
    vec3 through = exp(-disc.a * DUST_REDDENING);
    vec3 light = soft.rgb * mix(vec3(1.0), through, soft.a) + through * disc.rgb * adaptation;
    frag_color = vec4(light, 1.0 - through.g * square(saturate(1.0 - 20.0 * disc.b)));
}
