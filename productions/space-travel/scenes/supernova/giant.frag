// The dying giant: a few huge convection cells under fine granules, and the plumes that it sheds.
// Light, and the transmittance.
#include "blast.glsl"
#include "common/star.glsl"

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), eye = camera_eye / star_radius;
    vec3 closest = eye - dir * dot(eye, dir);
    float miss = max(length(closest), 1e-4), footprint = camera_pixel_angle() * length(eye);
    vec3 limb = closest / miss;

    // The more unstable it is, the less round.
    float unrest = ease(-8.0, -1.0, age);
    float lumps = volume_noise(0.17 * limb + 0.035 * time).x - 0.5;
    miss /= 1.0 + (0.07 + 0.13 * unrest) * lumps * square(min(miss, 1.0));
    float facing = sqrt(max(1.0 - miss * miss, 0.0));
    vec3 normal = limb * min(miss, 1.0) - dir * facing;

    vec3 churn = star_churn(0.45 * normal, 2.0 * time);
    float cells = star_granules(2.3 * normal + 0.9 * churn, 0.2 * time);
    float boil = star_boil(normal + 0.04 * churn, 17.0, 3.0 * time, footprint / (facing + 0.05));
    // As the core fails, its light breaks out along the lanes between the great cells.
    float cracks = square(square(1.0 - saturate(1.7 * cells))) * ease(-0.1, 0.2, churn.z);
    float warmth = (0.5 + 0.62 * cells) * boil * star_limb_darkening(facing) * (0.9 + 0.1 * throb) +
                   cracks * unrest * (0.7 + 0.8 * throb) * facing;
    vec3 surface = star_glow(warmth * (1.0 + collapse)) + 14.0 * square(collapse) * SHOCK_BLUE;

    float height = max(miss - 1.0, 0.0), flow = 0.16 * log(1.0 + 2.0 * height) - 0.02 * time;
    vec3 curl = star_churn(0.16 * closest, 2.0 * time);
    vec2 plumes = volume_noise(0.5 * limb + flow + (0.05 + 0.35 * height / miss) * curl);
    float reach = 0.02 + (0.35 + 0.4 * unrest) * square(square(1.15 * plumes.y));
    float glow = 0.62 * exp(-height / reach) * (0.5 + plumes.x) + 0.14 * exp(-1.5 * height);
    vec3 plume = star_glow(glow * (0.9 + 0.2 * throb + 1.5 * collapse));

    float outside = ease(-footprint, footprint + 0.008, miss - 1.0);
    return vec4(mix(surface, plume, outside), outside * (1.0 - saturate(glow)));
}
