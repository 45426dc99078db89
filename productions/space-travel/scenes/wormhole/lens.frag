// Two skies and one lens. A ray that passes the mouth is bent round it and sees our own sky; one
// that enters comes out in the other, turned further the nearer it was to the rim.
#include "common/held_pulse.glsl"
#include "common/remnant.glsl"
#include "kit/sky.glsl"
#include "lib/noise.glsl"
#include "mouth.glsl"

uniform float lensing = 1.0; // [0, 2] How strongly the mouth bends our sky

uniform sampler2D portrait, far_sky, gas_light;
uniform float portrait_reach;
uniform float far_turn; // How far the far sky is turned about the axis.
uniform vec2 core_place; // In the portrait.
uniform vec3 to_remnant;
uniform float remnant_radius; // Radians.
uniform float remnant_glow;

// The angle from the axis at which a ray leaves, that came at `angle` from it. Near the rim light
// circles the throat, so both skies repeat there in ever thinner rings.
float leaving_angle(float angle) {
    float rim = angle / mouth_angle;
    float circling = -log(abs(1.0 - rim * rim) / (1.0 + rim * rim) + 1e-4);
    float through = angle / far_zoom + (1.6 + 0.7 * circling) * pow(rim, 5.0);
    float bend = 2.1 * min(mouth_angle, 0.6) / max(rim, 1.0) +
                 0.03 * square(square(circling)) / (1.0 + circling);
    return rim < 1.0 ? through : angle - lensing * bend;
}

// Our own galactic band runs behind the mouth, where it is bent the most.
vec3 our_galactic(vec3 dir) {
    vec3 centre = normalize(vec3(-0.72, -0.44, -0.54));
    vec3 pole = normalize(cross(centre, vec3(-0.3, -0.07, -0.95)));
    return dir * mat3(cross(pole, centre), pole, centre);
}

// A picture that spans `reach` each way from its centre, where a pixel covers `spread` of that.
vec3 picture_at(sampler2D picture, vec2 place, float reach, float spread) {
    float texels = spread * 0.5 * float(textureSize(picture, 0).x) / reach;
    return textureLod(picture, 0.5 + 0.5 * place / reach, log2(max(texels, 1.0))).rgb;
}

vec3 their_sky(vec3 dir, float spread) {
    float sine = length(dir.xy) + 1e-6;
    vec3 galaxy = picture_at(portrait, dir.xy / max(dir.z, 0.05), portrait_reach, spread);
    vec3 beyond = picture_at(far_sky, dir.xy / sine * atan(sine, dir.z), PI, spread);
    return galaxy * 1.4 + beyond * (1.0 - 0.7 * throat);
}

// The remnant, feathered at its edge, with the pulsar at its heart.
vec3 remnant_seen(vec3 dir, float spread) {
    float away = distance(dir, to_remnant) / remnant_radius, heart = 0.025 + spread / remnant_radius;
    vec3 shell = remnant_light(dir, to_remnant, remnant_radius) * ease(1.15, 0.35, away);
    vec3 glow = vec3(0.05, 0.03, 0.1) * exp(-2.0 * away * away);
    vec3 pulsar = vec3(0.4, 0.6, 1.0) * 0.012 / (away * away + heart * heart) * exp(-3.0 * away);
    return (shell + glow + pulsar) * remnant_glow;
}

// Seen down the throat, the galaxy's core is a sun, and the gas combs its light into shafts.
vec3 far_light(vec3 dir, vec3 aside) {
    vec2 around = (aside * mouth_basis()).xy;
    float away = distance(dir, normalize(mouth_basis() * vec3(rotate(core_place, -far_turn) * far_zoom, 1.0))) / far_zoom;
    float shafts = square(noise_value(vec3(5.0 * around, 0.9 * time))) *
                   (0.5 + noise_value(vec3(17.0 * around, 1.3 * time)));
    return WHITE_GOLD * throat * (dawn - 0.6) *
           (0.004 / (away * away + 0.002) + 0.5 * shafts * ease(0.1, 0.5, away) * exp(-1.7 * away));
}

// A hairline, broken into caustics that drift round it.
vec3 photon_ring(float rim, vec3 aside) {
    float width = (0.0004 + 0.7 * camera_pixel_angle()) / mouth_angle;
    float caustics = pow(noise_value(vec3(2.6 * (aside * camera_basis).xy, 0.3 * time)), 3.0);
    float line = exp(-square((rim - 1.0) / width)) * 0.003 / (width * mouth_angle);
    float glow = exp(-abs(rim - 1.0) / (rim < 1.0 ? 0.05 : 0.012));
    return (ICE * line * (0.04 + 2.0 * caustics) + vec3(0.02, 0.06, 0.14) * glow) *
           (1.0 + held_pulse(kick, 5.0));
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), axis = mouth_axis(), aside = dir - axis * dot(dir, axis);
    aside /= length(aside) + 1e-9;
    float angle = off_axis(dir), rim = angle / mouth_angle, turn = leaving_angle(angle);
    bool inside = rim < 1.0;
    vec3 bent = axis * cos(turn) + aside * sin(turn);
    float neighbour = abs(angle + (inside ? -1.0 : 1.0) * camera_pixel_angle());
    float spread = max(abs(leaving_angle(neighbour) - turn), camera_pixel_angle() / far_zoom);

    vec3 far_dir = bent * mouth_basis();
    far_dir.xy = rotate(far_dir.xy, far_turn);

    // Both skies use the one star field, turned differently.
    vec3 galactic = inside ? rotate(far_dir.xzy, vec3(1.0, 0.0, 0.0), 0.75) : our_galactic(bent);
    vec4 band = sky_band(galactic);
    vec3 stars = sky_stars(galactic, camera_focal, band.a) * ease(0.12, 0.02, spread);
    vec3 ours = band.rgb * mix(vec3(0.7, 1.0, 2.0), vec3(1.9, 1.4, 1.1), ease(0.02, 0.12, band.r));
    ours = (ours + stars + remnant_seen(bent, spread)) * ease(0.6, 0.1, spread);
    vec3 theirs = their_sky(far_dir, spread) * (1.0 + 1.5 * pow(rim, 12.0)) +
                  0.6 * stars * ease(0.95, 0.8, far_dir.z);
    vec3 light = inside ? theirs : ours;

    vec4 gas = textureLod(gas_light, pixel / resolution, 0.0);
    return light * (1.0 - gas.a) + gas.rgb + photon_ring(rim, aside) +
           far_light(dir, aside) * ease(1.0, 0.8, rim);
}
