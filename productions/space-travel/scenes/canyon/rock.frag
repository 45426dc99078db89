// Shades the rock that land.frag recorded: baked normals and colours, with tiled grain over them.
#include "kit/camera.glsl"
#include "light.glsl"
#include "ship_shadow.glsl"

uniform sampler2D land_surface, land_normals, land_colors, cliff_grain, ground_grain;

const float ATLAS_METRES = 0.75; // About the size of a texel.

vec4 scene(vec2 pixel) {
    vec4 surface = texelFetch(land_surface, ivec2(pixel), 0);
    vec3 ray = camera_basis * vec3(screen_point(pixel) / camera_focal, 1.0);
    vec3 p = camera_eye + ray * surface.w, dir = normalize(ray);
    // Neighbouring pixels may be far apart, so levels of detail come from distance, not derivatives.
    float footprint = log2(max(surface.w, 1.0) * camera_pixel_angle());
    float level = footprint - log2(ATLAS_METRES) + 0.4;
    vec4 form = textureLod(land_normals, surface.xy, level);
    vec4 paint = textureLod(land_colors, surface.xy, level);
    vec3 base = 2.0 * form.xyz - 1.0;
    base = normalize(vec3(rotate(base.xz, TAU * surface.z), base.y + 1e-4).xzy);

    // A cliff takes its grain from whichever side it faces more; the seams pass for joints.
    bool faces_x = abs(base.x) > abs(base.z);
    level = footprint - log2(GRAIN_METRES / 1024.0) + 0.35;
    vec4 cliff = textureLod(cliff_grain, (faces_x ? p.zy : p.xy) / GRAIN_METRES, level);
    vec4 ground = textureLod(ground_grain, p.xz / GRAIN_METRES, level + 0.4);
    vec2 tilt = 2.0 * cliff.xy - 1.0, roll = 2.0 * ground.xy - 1.0;
    vec3 bump = mix(faces_x ? vec3(0.0, tilt.yx) : vec3(tilt, 0.0), vec3(roll.x, 0.0, roll.y), paint.a);
    vec3 normal = normalize(base + 1.1 * bump);
    vec2 grain = mix(cliff.zw, ground.zw, paint.a);

    // Far grids stray further from the rock that cast the shadow.
    float clearance = 0.7 + 0.004 * surface.w;
    float lit = sunlit(p + clearance * (normal + sun_direction)) * ship_shadow(p);
    float open = form.a * grain.x;
    lit *= saturate(dot(normal, sun_direction)) * saturate(0.3 + 1.2 * open);
    vec3 albedo = paint.rgb * paint.rgb * 2.0 * grain.y;
    vec3 light = albedo * (sun * SUNLIGHT * lit + ambient_light(p, normal) * (0.15 + open));
    return vec4(through_haze(light, dir, surface.w * length(ray)), log2(max(surface.w, 1.0)));
}
