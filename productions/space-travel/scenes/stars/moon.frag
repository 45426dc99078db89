// The moon, with the planet's light on its night side. Premultiplied.
#include "common/gas_giant.glsl"
#include "common/moon.glsl"
#include "view.glsl"

void main() {
    vec3 place = to_planet(moon_place()), dir = view_ray(screen_point(gl_FragCoord.xy));
    GlobeHit moon =
        globe_hit((view_origin() - place) / MOON_RADIUS, dir, screen_pixel() * view_scale());
    MoonGround ground = moon_ground(moon.normal, view_sun(), moon.pixel);
    float planetshine = saturate(0.4 - dot(ground.normal, normalize(place)));
    vec3 light = 0.9 * ground.sunlight + vec3(0.06, 0.042, 0.03) * planetshine;
    frag_color = moon.cover * vec4(ground.albedo * light, 1.0);
}
