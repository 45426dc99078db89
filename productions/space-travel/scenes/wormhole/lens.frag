// Two skies and one lens. A ray that passes the mouth is bent round it and sees our own sky; one
// that enters comes out in the other, turned further the nearer it was to the rim.
#include "common/remnant.glsl"
#include "kit/sky.glsl"
#include "mouth.glsl"

uniform float lensing = 1.0; // [0, 2] How strongly the mouth bends our sky

uniform sampler2D portrait, gas_light;
uniform float portrait_reach;
uniform float far_turn; // How far the far sky is turned about the axis.
uniform vec3 to_remnant;

const float REMNANT_RADIUS = 0.17; // Radians.

// The angle from the axis at which a ray leaves, that came at `angle` from it. Near the rim light
// circles the throat, so both skies repeat there in ever thinner rings.
float leaving_angle(float angle) {
    float rim = angle / mouth_angle;
    float circling = -log(abs(1.0 - rim * rim) / (1.0 + rim * rim) + 1e-4);
    float through = angle / far_zoom + 1.5 * circling * pow(rim, 7.0);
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

// The galaxy, ahead and again astern, where it lies off the axis and is drawn out into two arcs.
// `spread` is the angle that the pixel covers there.
vec3 far_galaxy(vec3 dir, float spread) {
    vec2 seen = dir.xy / max(abs(dir.z), 0.05) * (dir.z < 0.0 ? 0.45 : 1.0);
    vec2 uv = 0.5 + 0.5 * (seen + (dir.z < 0.0 ? vec2(0.4, -0.25) : vec2(0.0))) / portrait_reach;
    float texels = spread * 0.5 * float(textureSize(portrait, 0).x) / portrait_reach;
    return textureLod(portrait, uv, log2(max(texels, 1.0))).rgb;
}

// A thin line, brightest toward the upper left, in a glow that makes the mouth a ball of glass.
vec3 photon_ring(float rim, vec3 aside) {
    float width = 0.0015 + 0.7 * camera_pixel_angle() / mouth_angle;
    float side = square(0.55 + 0.45 * dot(aside, camera_basis * vec3(-0.6, 0.8, 0.0)));
    float line = exp(-square((rim - 1.0) / width)) * 0.009 / width;
    float glow = exp(-abs(rim - 1.0) / (rim < 1.0 ? 0.04 : 0.03));
    return (ICE * line + vec3(0.025, 0.08, 0.24) * glow) * (0.15 + 1.5 * side) *
           (1.0 + note_pulse(kick, 5.0));
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), axis = mouth_axis(), aside = dir - axis * dot(dir, axis);
    aside /= length(aside) + 1e-9;
    float angle = off_axis(dir), rim = angle / mouth_angle, turn = leaving_angle(angle);
    bool inside = rim < 1.0;
    vec3 bent = axis * cos(turn) + aside * sin(turn);
    float neighbour = abs(angle + (inside ? -1.0 : 1.0) * camera_pixel_angle());
    float spread = max(abs(leaving_angle(neighbour) - turn), camera_pixel_angle() / far_zoom);

    vec3 right = normalize(cross(axis, camera_basis[1]));
    vec3 far_dir = bent * mat3(right, cross(right, axis), axis);
    far_dir.xy = rotate(far_dir.xy, far_turn);
    vec3 galaxy = far_galaxy(far_dir, spread);

    // Both skies use the one star field, turned differently.
    vec3 galactic = inside ? rotate(far_dir.xzy, vec3(1.0, 0.0, 0.0), 0.75) : our_galactic(bent);
    vec4 band = sky_band(galactic);
    vec3 stars = sky_stars(galactic, camera_focal, band.a) * ease(0.12, 0.02, spread);
    vec3 ours = band.rgb * vec3(0.8, 0.85, 1.15) + stars +
                remnant_light(bent, to_remnant, REMNANT_RADIUS);
    // The band has no mipmaps: where it is squeezed, its mean stands in for it.
    vec3 far_band = mix(band.rgb, vec3(0.001), ease(0.02, 0.07, spread));
    vec3 theirs = galaxy * vec3(1.2, 1.3, 1.5) + stars * 0.5 * exp(-40.0 * galaxy.b) +
                  far_band * vec3(1.5, 3.0, 6.0) * ease(0.92, 0.6, far_dir.z);
    vec3 light = (inside ? theirs * (1.0 + 1.5 * pow(rim, 12.0)) : ours) * ease(0.6, 0.1, spread);

    vec4 gas = textureLod(gas_light, pixel / resolution, 0.0);
    return light * (1.0 - gas.a) + gas.rgb + photon_ring(rim, aside);
}
