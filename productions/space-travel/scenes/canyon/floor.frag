// The valley floor: sand bars and shingle, and shallow water that mirrors the cliffs and the sky.
#include "floor_map.glsl"
#include "kit/view.glsl"
#include "light.glsl"

uniform sampler2D floor_map, land_grain, wind_map;
uniform sampler2D mirror; // The view from under the floor, which is the reflection upside down.
uniform mat4 world_to_ship;
uniform float sharpness;  // The angle that a texel may cover.

const float SHINGLE_METRES = 0.7 * GRAIN_METRES, SHINGLE_HEIGHT = 0.16, RIPPLE_METRES = 26.0;
const float SHALLOWS = 0.3; // The depth to which the bed shows.
const vec3 BANK_NORMAL = vec3(-0.6, 0.7, -0.4); // Tipped, to take the glow of the sunlit wall.
const vec3 SILT = vec3(1.15, 0.88, 0.92);       // What the water does to a steep reflection.
const vec3 RUFFLED = vec3(0.1, 0.08, 0.2);

// The fighter's shadow: that of a flat ellipsoid, with a soft edge.
float ship_shadow(vec3 p) {
    const vec3 RADII = vec3(2.4, 0.65, 2.3);
    vec3 from = (world_to_ship * vec4(p, 1.0)).xyz / RADII;
    vec3 toward = normalize(mat3(world_to_ship) * sun_direction / RADII);
    float ahead = max(-dot(from, toward), 0.0);
    return mix(0.1, 1.0, ease(0.6, 1.3, length_sq(from + ahead * toward)));
}

// Two slopes of the water. They calm with distance rather than shimmer.
vec2 ripples(vec3 p, float stretched) {
    float level = log2(0.45 * stretched * 256.0 / RIPPLE_METRES);
    return textureLod(wind_map, p.xz / RIPPLE_METRES + 0.03 * time, level).xy - 0.5;
}

vec3 reflection(vec2 slope, float steep) {
    // It is pushed out from the shore: behind that the mirror sees through the rock.
    vec2 texel = 1.0 / vec2(textureSize(mirror, 0)), uv = gl_FragCoord.xy / resolution;
    uv.y = 1.0 - uv.y + 2.2 * texel.y;
    uv += (slope + vec2(0.0, 0.3)) * vec2(0.04, 0.13) * min(steep, 0.2);

    // Two taps hide the steps of its coarse edges.
    vec2 apart = vec2(0.5, 0.7) * texel;
    return 0.5 * (textureLod(mirror, uv + apart, 0.0) + textureLod(mirror, uv - apart, 0.0)).rgb;
}

// Sand and shingle, where `lie` is the floor map's texel; and in w the height above the water.
vec4 bank(vec3 p, vec3 dir, vec4 lie, float footprint) {
    float level = round(log2(footprint * 1024.0 / SHINGLE_METRES) + lie.z - 0.5);
    vec2 grain = 2.0 * textureLod(land_grain, p.xz / SHINGLE_METRES, level).zw - 1.0;
    float height = lie.y + SHINGLE_HEIGHT * grain.y;
    float facing = sun_direction.y + 1.6 * lie.x + 0.5 * grain.x * sun_direction.x;
    float lit = sunlit(p + vec3(0.0, 0.7 + 0.5 * lie.y + grain.y, 0.0)) * ship_shadow(p);
    vec3 albedo = rock_color(0.25 + 0.6 * lie.z) * (0.4 + 0.6 * lie.z) * (1.0 + grain.y) *
                  square(ease(-SHALLOWS, 0.4, height));
    vec3 light = sunset_on(p, dir) * lit * saturate(facing) +
                 ambient_light(p, BANK_NORMAL) * (1.3 - 0.8 * grain.x);
    return vec4(albedo * light, height);
}

void main() {
    float stretch = length(view_ray());
    vec3 dir = view_ray() / stretch;
    float steep = max(-dir.y, 1e-4), away = view_eye.y / steep;
    float stretched = away * sharpness / steep; // A pixel's length on the floor.
    vec3 p = view_eye + dir * away;
    vec4 lie = textureLod(floor_map, (p.xz - FLOOR_CORNER) / FLOOR_SIZE, 0.0);

    // Open water hides its bed.
    vec4 bed = vec4(0.0, 0.0, 0.0, lie.y);
    if (lie.y > -SHALLOWS) bed = bank(p, dir, lie, stretched * sqrt(steep));

    float breeze = ease(0.5, 0.7, lie.w); // Lanes of it ruffle the water, which then shows the sky.
    vec2 slope = ripples(p, stretched) * (0.7 + breeze);
    vec3 mirrored = mix(reflection(slope, steep), RUFFLED, 0.3 * breeze);
    mirrored *= mix(vec3(1.0), SILT, min(3.0 * steep, 1.0)) * (1.0 - 0.45 * slope.y);

    // Wet sand has a sheen too.
    float shore = min(0.015 + 0.05 * stretched, SHALLOWS);
    float wet = ease(shore, -shore, bed.w) + 0.25 * ease(0.25, 0.0, bed.w);
    float gloss = min(wet, 1.0) * mix(0.3, 0.95, square(square(1.0 - steep)));
    vec3 light = mix(through_haze(bed.rgb, dir, away), mirrored, gloss);
    frag_color = vec4(light, log2(away / stretch));
}
