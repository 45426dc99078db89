// An engine's exhaust, with no marching: a core of shock diamonds, seen where the ray passes
// nearest to the axis, in a sheath of torn plasma, seen where the ray enters and leaves it.
#include "capital_space.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

uniform float ship_settled;

in vec3 plume_point;
flat in vec3 plume_eye;
flat in float plume_seed;

const vec3 WHITE_HOT = vec3(1.0, 1.6, 2.8), VIOLET = vec3(0.36, 0.12, 1.0);

// Tongues of flame that stream along the sheath. `p` is on it.
vec3 sheath(vec3 p) {
    float along = saturate(p.z / PLUME_LENGTH);
    vec2 flow = vec2(4.5 * p.y + 2.0 * p.x + plume_seed, 0.55 * p.z - 5.0 * time);
    float broad = noise_value(flow);
    float tongues = broad * noise_value(flow * vec2(3.7, 1.6) + 2.0 * broad);
    float flame = 0.012 + 0.6 * square(max(tongues - 0.12 - 0.25 * along, 0.0));
    return mix(DRIVE_BLUE, VIOLET, ease(0.05, 0.45, along)) * flame * square(1.0 - along) *
           ease(-0.1, 1.2, p.z);
}

// `aside` is in radii from the axis, and `smear` is how much of the axis one ray runs beside.
vec3 core(float z, float aside, float smear) {
    const float PITCH = 1.1;
    float along = saturate(z / PLUME_LENGTH), left = square(1.0 - along);
    float grain = noise_value(vec2(26.0 * aside + plume_seed, 1.6 * z - 11.0 * time));
    float off_axis = abs(aside) * (0.8 + 0.4 * grain);
    float swell = mix(abs(2.0 * fract(z / PITCH) - 1.0), 0.5, saturate(smear / PITCH));
    float width = (0.3 - 0.2 * swell) * (1.0 - 0.6 * along);
    float diamond = bell(square(off_axis / width)) * (0.3 + 1.0 * grain * square(1.0 - swell));
    float thread = 0.07 * bell(square(off_axis / 0.5));
    vec3 color = mix(WHITE_HOT, VIOLET + DRIVE_BLUE, ease(0.0, 0.5, along));
    return (color * diamond * left + DRIVE_BLUE * thread) * left * ease(-0.5 - smear, 0.3, z);
}

void main() {
    vec3 dir = normalize(plume_point - plume_eye);
    float across = max(length(dir.xy), 1e-3);
    vec3 nearest = plume_point - dir * dot(plume_point.xy, dir.xy) / square(across);
    float aside = (nearest.x * dir.y - nearest.y * dir.x) / across;

    float radius = plume_radius(clamp(nearest.z, 0.0, PLUME_LENGTH));
    float chord = sqrt(max(square(radius) - square(aside), 0.0));
    vec3 reach = dir * chord / across;
    vec3 light = (sheath(nearest - reach) + sheath(nearest + reach)) * ease(0.0, 0.5, chord);
    light += core(nearest.z, aside, 0.2 * abs(dir.z) / across);
    frag_color = vec4(light * thrust() * ship_settled, 0.0);
}
