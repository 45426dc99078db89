// The logo as still water would mirror it, premultiplied. The ray that leaves the water is made
// steeper than it would be, to put the logo in it.
#include "common/intro/lake.glsl"
#include "logo.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), steep = normalize(vec3(dir.x, 2.0 * abs(dir.y), dir.z));
    Lake lake = lake_seen(camera_eye, dir, camera_pixel_angle());
    LogoView view =
        logo_view(lake.point - steep * min(lake.range, 1.0), steep, 3.0 * camera_pixel_angle(), 0);
    return logo_solid(logo, view, staging_bars()) * ease(0.12, 0.0, launch);
}
