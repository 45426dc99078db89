// The moon, with the light of the planet and the galaxy on its night side. Premultiplied.
#include "common/gas_giant.glsl"
#include "common/moon.glsl"
#include "view.glsl"

void main() {
    vec3 place = to_planet(moon_place()), dir = view_ray(screen_point(gl_FragCoord.xy));
    GlobeHit moon =
        globe_hit((view_origin() - place) / MOON_RADIUS, dir, screen_pixel() * view_scale());
    MoonGround ground = moon_ground(moon.normal, view_sun(), moon.pixel);
    float planetshine = saturate(0.4 - dot(ground.normal, normalize(place)));
    float starshine = square(saturate(0.45 + 0.55 * dot(ground.normal, vec3(-0.8, 0.3, 0.5))));
    vec3 light = 0.9 * ground.sunlight + vec3(0.16, 0.06, 0.025) * planetshine +
                 vec3(0.03, 0.05, 0.1) * starshine;
    frag_color = moon.cover * vec4(ground.albedo * light, 1.0);
}
