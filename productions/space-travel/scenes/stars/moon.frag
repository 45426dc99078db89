// The moon, with the planet's light on its night side. Premultiplied.
#include "common/gas_giant.glsl"
#include "common/moon.glsl"
#include "view.glsl"

void main() {
    vec3 place = to_planet(moon_place());
    GlobeHit moon = globe_hit((view_origin() - place) / MOON_RADIUS,
                              view_ray(screen_point(gl_FragCoord.xy)), screen_pixel() * view_scale());
    MoonGround ground = moon_ground(moon.normal, view_sun(), moon.pixel);
    vec3 planetshine = vec3(0.06, 0.042, 0.03) * saturate(0.4 - dot(ground.normal, normalize(place)));
    frag_color = moon.cover * vec4(ground.albedo * (0.9 * ground.sunlight + planetshine), 1.0);
}
