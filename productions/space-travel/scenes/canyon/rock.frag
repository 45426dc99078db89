// Shades the rock that land.frag recorded: baked normals and colours, with tiled grain over them.
#include "kit/view.glsl"
#include "land.glsl"
#include "light.glsl"

uniform sampler2D land_surface, land_paint, land_grain;
uniform vec3 eye_velocity;
uniform float sharpness; // The angle that a texel may cover: as a rule, a pixel's.

const float WET_HEIGHT = 1.1; // Metres. Rock is dark where the water laps it.

// About the size of a texel of each form, in metres. A narrow form has narrow columns.
float texel_metres(float form) {
    if (form > float(BOULDER)) return 0.04;
    return form > float(SPIRE) ? 0.3 : form > float(BUTTE) ? 0.42 : 0.68;
}

// A gold cliff with black clefts flickers as it sweeps past. So the light reddens on what crosses
// the view quickly: red looks nearly as vivid, and has far less luminance.
vec3 passing_tint(vec3 dir, float away) {
    float rush = length(cross(dir, eye_velocity)) / away; // Radians a second.
    return mix(vec3(1.0), vec3(0.47, 0.37, 0.38), linearstep(0.14, 0.36, rush));
}

// What was baked for a point of a landform.
struct Baked {
    vec3 normal;
    float hue;  // As rock_color takes it.
    float tone; // The root of it. Low in the clefts.
};

// `footprint` is the logarithm of a pixel's width, here and below.
Baked baked_at(vec4 surface, float footprint) {
    float texel = log2(texel_metres(surface.y * float(FORMS)));
    vec4 paint = textureLod(land_paint, surface.xy, footprint - texel + 0.45);
    vec3 normal = normal_unpack(paint.xy);
    normal.xz = rotate(normal.xz, TAU * surface.z);
    return Baked(normal, paint.z, paint.w);
}

struct Grain {
    vec3 normal;
    float tone; // Near 1.
};

// A cliff takes its grain from whichever side it faces more, and it fades toward the seams.
Grain grain_at(vec3 p, vec3 base, vec3 dir, float footprint) {
    const float LEVEL_ENOUGH = 0.62; // The least rise of the ground's normal.
    bool ground = base.y > LEVEL_ENOUGH, faces_x = abs(base.x) > abs(base.z) && !ground;
    vec2 place = ground ? p.xz : faces_x ? p.zy : p.xy;
    // One mip level costs half of two, and the rock's own slant hides where they change.
    float slant = -0.5 * log2(max(abs(dot(base, dir)), 0.1));
    float level = footprint - log2(GRAIN_METRES / 1024.0) + slant + 0.45;
    vec4 both = textureLod(land_grain, place / GRAIN_METRES, round(level));
    float seam = min(abs(base.y - LEVEL_ENOUGH), ground ? 1.0 : abs(abs(base.x) - abs(base.z)));
    vec2 grain = mix(vec2(1.0), 2.0 * (ground ? both.zw : both.xy), saturate(0.2 + 6.0 * seam));
    return Grain(normalize(base + 0.8 * (grain.x - 1.0) * vec3(!faces_x, 0.0, faces_x)), grain.y);
}

vec3 albedo_at(vec3 p, Baked rock, Grain grain) {
    float dry = saturate(p.y / WET_HEIGHT + 2.0 * (grain.tone - 1.0) - 0.15);
    return rock_color(rock.hue + 0.2 * (grain.tone - 1.0)) * 1.4 * square(rock.tone) * grain.tone *
           mix(0.3, 1.0, dry);
}

// The share of the sun that a point catches.
float sun_share(vec3 p, Baked rock, vec3 normal, vec3 dir, float depth) {
    float clearance = 0.8 + 0.004 * depth; // Far grids stray from the rock that cast the shadow.
    // A rim one pixel wide would sparkle.
    float rim = mix(0.35, 1.0, saturate(-4.0 * dot(rock.normal, dir)));
    return sunlit(p + clearance * (normal + sun_direction)) * rim *
           saturate(dot(normal, sun_direction));
}

// Pale dust lies on the ledges, and shows the colour of the sky.
vec3 dust_light(Baked rock, Grain grain) {
    float ledge = saturate(rock.normal.y + 1.3 * (grain.tone - 1.0));
    return SKYLIGHT * 0.085 * ledge * ledge * rock.tone * grain.tone;
}

void main() {
    vec4 surface = texelFetch(land_surface, ivec2(gl_FragCoord.xy), 0);
    vec3 ray = view_ray();
    float depth = surface.w, stretch = length(ray), away = depth * stretch;
    vec3 p = view_eye + ray * depth, dir = ray / stretch;

    // Neighbouring pixels may be far apart, so mip levels come from distance, not derivatives.
    float remoteness = log2(max(depth, 1.0)), footprint = remoteness + log2(sharpness);
    Baked rock = baked_at(surface, footprint);
    Grain grain = grain_at(p, rock.normal, dir, footprint);
    vec3 normal = grain.normal;

    vec3 sun = sunset_on(p, dir) * passing_tint(dir, away) * sun_share(p, rock, normal, dir, depth);
    vec3 ambient = ambient_light(p, normal) * (0.4 + rock.tone);
    vec3 light = albedo_at(p, rock, grain) * (sun + ambient) + dust_light(rock, grain);
    frag_color = vec4(through_haze(light, dir, away), remoteness);
}
