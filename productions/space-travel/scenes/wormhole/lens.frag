// Two skies and one lens. A ray that passes the mouth is bent round it and sees our own sky; one
// that enters comes out in the other, turned further the nearer it was to the rim.
#include "common/held_pulse.glsl"
#include "common/remnant.glsl"
#include "kit/sky.glsl"
#include "lib/footprint.glsl"
#include "lib/noise.glsl"
#include "mouth.glsl"

uniform float lensing = 1.0; // [0, 2] How strongly the mouth bends our sky

uniform sampler2D portrait, far_sky, gas_light;
uniform float portrait_reach;
uniform vec3 to_remnant;
uniform float remnant_radius; // Radians.
uniform float remnant_glow;

// The angle from the axis at which a ray leaves, that came at `angle` from it. Near the rim light
// circles the throat, so both skies repeat there in ever thinner rings.
float leaving_angle(float angle) {
    float rim = angle / mouth_angle;
    float circling = -log(abs(1.0 - rim * rim) / (1.0 + rim * rim) + 1e-4);
    float through = angle / far_zoom + (1.1 + 0.6 * circling) * square(rim * rim);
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
    return texture_covering(picture, 0.5 + 0.5 * place / reach, 0.3 * spread / reach).rgb;
}

vec3 their_sky(vec3 dir, float spread) {
    float sine = length(dir.xy) + 1e-6;
    vec3 galaxy = picture_at(portrait, dir.xy / max(dir.z, 0.05), portrait_reach, spread);
    vec3 beyond = picture_at(far_sky, dir.xy / sine * atan(sine, dir.z), PI, spread);
    return galaxy * step(0.0, dir.z) * 1.4 + beyond * (1.0 - 0.93 * throat);
}

// The remnant, feathered at its edge, with the pulsar at its heart.
vec3 remnant_seen(vec3 dir, float spread) {
    float away = distance(dir, to_remnant) / remnant_radius;
    float heart = 0.012 + 0.6 * spread / remnant_radius;
    vec3 shell = remnant_light(dir, to_remnant, remnant_radius) * ease(1.2, 0.55, away);
    shell *= 0.7 + 2.5 * max(shell.r, shell.b); // Its filaments stand out from the haze in it.
    vec3 pulsar = vec3(0.3, 0.55, 1.0) * 0.004 / (away * away + heart * heart) * exp(-7.0 * away);
    return (shell + pulsar) * remnant_glow;
}

// A hairline, broken into caustics that drift round it.
vec3 photon_ring(float rim, vec3 aside) {
    float width = (0.0004 + 0.7 * camera_pixel_angle()) / mouth_angle;
    float caustics = noise_value(1.9 * (aside * camera_basis).xy + 0.3 * time);
    float line = exp(-square((rim - 1.0) / width)) * 0.003 / (width * mouth_angle);
    float glow = exp(-abs(rim - 1.0) / (rim < 1.0 ? 0.05 : 0.012));
    line *= 0.015 + 2.2 * square(square(caustics));
    line *= 1.0 - 0.8 * throat;
    // As it passes the eye it flares, and spreads out over the join of vortex and throat.
    float passing = throat * caustics * caustics * exp(-abs(rim - 1.0) / 0.035);
    vec3 light = ICE * line + vec3(0.005, 0.02, 0.05) * glow + 0.3 * (TEAL + 0.2 * ICE) * passing;
    return light * (1.0 + held_pulse(kick, 5.0));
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

    // Both skies use the one star field. Theirs is squeezed less than it should be, to stay sharp.
    vec3 far_stars = normalize(vec3(rotate((aside * mouth_basis()).xy, far_turn) * turn, 3.0));
    vec3 galactic = inside ? far_stars.xzy : our_galactic(bent);
    vec4 band = sky_band(galactic);
    vec3 stars = sky_stars(galactic, camera_focal, inside ? 0.0 : band.a) * ease(0.1, 0.02, spread);
    vec3 tint = mix(vec3(0.7, 1.0, 2.0), vec3(1.25, 1.1, 1.25), ease(0.02, 0.12, band.r));
    vec3 ours = (band.rgb * tint + stars + remnant_seen(bent, spread)) * ease(0.6, 0.1, spread);
    // The images at the rim are bright from afar, and fade as it sweeps past the eye.
    float at_rim = mix(1.0 + 0.8 * pow(rim, 12.0), ease(0.98, 0.9, rim), throat);
    vec3 theirs = their_sky(far_dir, spread) * at_rim + 1.6 * stars * ease(0.3, 0.6, turn);
    vec3 light = inside ? theirs : ours;

    vec4 gas = textureLod(gas_light, pixel / resolution, 0.0);
    return light * (1.0 - gas.a) + gas.rgb + photon_ring(rim, aside);
}
