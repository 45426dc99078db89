// Two skies and one lens. A ray that passes the mouth is bent round it and sees our own sky; one
// that enters comes out in the other, turned further the nearer it was to the rim.
// The mouth is at the origin, and 1 in radius.
#include "kit/camera.glsl"
#include "kit/sky.glsl"

uniform float lensing = 1.0; // [0, 2] How strongly the mouth bends our sky
uniform Notes kick = "kick"; // What the photon ring beats to

uniform sampler2D portrait, gas_light;
uniform float portrait_reach;
uniform float mouth_angle; // From the mouth's centre to its rim. It opens past a right angle.
uniform float far_zoom;    // How large the far sky looks through the centre of the mouth.
uniform float far_turn;    // And how far it is turned.

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), axis = -normalize(camera_eye);
    vec3 aside = dir - axis * dot(dir, axis);
    float angle = atan(length(aside), dot(dir, axis)), rim = angle / mouth_angle;
    aside /= length(aside) + 1e-9;
    bool inside = rim < 1.0;

    // Near the rim light circles the throat, so both skies repeat there in ever thinner rings.
    float circling = -log(abs(1.0 - rim * rim) / (1.0 + rim * rim) + 1e-4);
    float bend = lensing * (1.25 * sqrt(mouth_angle) / max(rim, 1.0) + 0.3 * square(circling) / (1.0 + circling));
    float turn = inside ? angle / far_zoom + 0.5 * circling * rim * rim * rim * rim : angle - bend;
    vec3 bent = axis * cos(turn) + aside * sin(turn);

    vec3 right = normalize(cross(axis, camera_basis[1]));
    vec3 far_dir = bent * mat3(right, cross(right, axis), axis);
    far_dir.xy = rotate(far_dir.xy, far_turn);
    vec2 far_uv = 0.5 + 0.5 * far_dir.xy / (max(far_dir.z, 0.05) * portrait_reach);
    vec3 far_sky = texture(portrait, far_uv).rgb + vec3(0.001, 0.002, 0.006);

    vec3 galactic = inside ? far_dir.zxy : rotate(bent, normalize(vec3(0.1, 0.25, 1.0)), 0.55);
    vec4 band = sky_band(galactic);
    float pixels_from_rim = abs(angle - mouth_angle) / camera_pixel_angle();
    vec3 stars = sky_stars(galactic, camera_focal, inside ? 0.0 : band.a) * (inside ? 0.4 : 1.0);
    vec3 light = (inside ? far_sky : 1.3 * band.rgb) + stars * ease(2.0, 8.0, pixels_from_rim);
    light *= ease(0.0, 2.5, pixels_from_rim);

    float width = 0.004 + 0.7 * camera_pixel_angle() / mouth_angle;
    float ring = exp(-square((rim - 1.0) / width)) * 0.012 / width + 0.22 * exp(-abs(rim - 1.0) / 0.035);
    float side = 0.55 + 0.45 * dot(aside, camera_basis * vec3(-0.6, 0.8, 0.0));
    light += vec3(0.45, 0.75, 1.0) * ring * (0.15 + 1.5 * side * side) * (1.0 + note_pulse(kick, 5.0));

    vec4 gas = textureLod(gas_light, pixel / resolution, 0.0);
    return light * (1.0 - gas.a) + gas.rgb;
}
