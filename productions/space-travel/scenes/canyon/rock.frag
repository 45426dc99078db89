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

void main() {
    vec4 surface = texelFetch(land_surface, ivec2(gl_FragCoord.xy), 0);
    vec3 ray = view_ray();
    float stretch = length(ray);
    vec3 p = view_eye + ray * surface.w, dir = ray / stretch;

    // Neighbouring pixels may be far apart, so mip levels come from distance, not derivatives.
    float remoteness = log2(max(surface.w, 1.0)), footprint = remoteness + log2(sharpness);
    float texel = log2(texel_metres(surface.y * float(FORMS)));
    vec4 paint = textureLod(land_paint, surface.xy, footprint - texel + 0.45);
    vec3 base = normal_unpack(paint.xy);
    base.xz = rotate(base.xz, TAU * surface.z);

    // A cliff takes its grain from whichever side it faces more, and it fades toward the seams.
    bool ground = base.y > 0.62, faces_x = abs(base.x) > abs(base.z) && !ground;
    vec2 place = ground ? p.xz : faces_x ? p.zy : p.xy;
    // One mip level costs half of two, and the rock's own slant hides where they change.
    float slant = -0.5 * log2(max(abs(dot(base, dir)), 0.1));
    float level = footprint - log2(GRAIN_METRES / 1024.0) + slant + 0.45;
    vec4 both = textureLod(land_grain, place / GRAIN_METRES, round(level));
    float seam = min(abs(base.y - 0.62), ground ? 1.0 : abs(abs(base.x) - abs(base.z)));
    vec2 grain = mix(vec2(1.0), 2.0 * (ground ? both.zw : both.xy), saturate(0.2 + 6.0 * seam));
    vec3 normal = normalize(base + 0.8 * (grain.x - 1.0) * vec3(!faces_x, 0.0, faces_x));

    // Far grids stray further from the rock that cast the shadow.
    float clearance = 0.8 + 0.004 * surface.w;
    float lit = sunlit(p + clearance * (normal + sun_direction));
    lit *= mix(0.35, 1.0, saturate(-4.0 * dot(base, dir))); // A rim one pixel wide would sparkle.
    vec3 albedo = rock_color(paint.z + 0.2 * (grain.y - 1.0)) * 1.4 * square(paint.w) * grain.y;
    albedo *= mix(0.3, 1.0, saturate(p.y / WET_HEIGHT + 2.0 * (grain.y - 1.0) - 0.15));
    vec3 sunset = sunset_on(p, dir) * passing_tint(dir, surface.w * stretch);
    vec3 light = albedo * (sunset * lit * saturate(dot(normal, sun_direction)) +
                           ambient_light(p, normal) * (0.4 + paint.w));
    // Pale dust lies on the ledges, and shows the colour of the sky.
    float ledge = saturate(base.y + 1.3 * (grain.y - 1.0));
    light += SKYLIGHT * 0.085 * ledge * ledge * paint.w * grain.y;
    frag_color = vec4(through_haze(light, dir, surface.w * stretch), remoteness);
}
