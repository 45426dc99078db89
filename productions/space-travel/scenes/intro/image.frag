// The logo and the bars as still water would mirror them, premultiplied. The ray that leaves the
// water is made steeper than it would be, to put the logo in it.
#include "common/intro/lake.glsl"
#include "logo.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    Lake lake = lake_seen(camera_eye, dir, camera_pixel_angle());
    vec3 bounced = vec3(dir.x, abs(dir.y), dir.z), steep = normalize(bounced * vec3(1.0, 2.0, 1.0));
    float spread = 5.0 / (frame_size.y * camera_focal);
    vec4 bars = copper_bars(staging_bars(), camera_eye * vec3(1.0, -1.0, 1.0), bounced, spread);
    bars.rgb *= 1.0 + 0.7 * thump();

    LogoView view = logo_view(lake.point - steep * min(lake.range, 1.0), steep, 2.4 * spread, 0);
    vec4 letters = logo_solid(logo, view, staging_bars()) * ease(0.12, 0.0, launch);
    return letters + bars * (1.0 - letters.a);
}
