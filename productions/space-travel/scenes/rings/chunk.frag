// A chunk of ice. Light is traced through the planes that it was cut by: thin edges glow white,
// thick ice turns blue, and the far faces show through the near ones. Frost lies over parts of it.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "lib/maths.glsl"
#include "lib/volume.glsl"

const int PLANES = 14;

uniform vec4 planes[PLANES];
uniform sampler3D fracture;
uniform float sun_intensity;

in vec3 point;
in vec3 form;
flat in vec4 eye_and_size;
flat in vec4 sun_and_dice;
flat in vec4 pole_and_sunlight;
flat in vec4 veil;

const float REFRACTIVE_INDEX = 1.31;
const vec3 ABSORPTION = vec3(2.2, 1.15, 0.68); // Over one unit.
const vec3 SUNLIGHT = vec3(1.0, 0.93, 0.88), RING_GOLD = vec3(1.0, 0.76, 0.56);
const vec3 ICE_FILL = vec3(0.05, 0.066, 0.09); // From the other chunks.

// Where a ray leaves the chunk: the normal there, and how far it has gone. The normal is blended
// over a `blur` of that distance, which keeps the edges of far faces smooth.
vec4 way_out(vec3 from, vec3 dir, float blur) {
    vec4 nearest = vec4(dir, 4.0);
    for (int i = 0; i < PLANES; i++) {
        float gap = planes[i].w - dot(planes[i].xyz, from);
        float range = max(gap, 1e-3) / max(dot(planes[i].xyz, dir), 1e-5);
        float share = saturate(0.5 + (nearest.w - range) / blur);
        nearest = vec4(mix(nearest.xyz, planes[i].xyz, share), min(nearest.w, range));
    }
    return nearest;
}

// What the ice mirrors and refracts: the sun, blurred to about `blur` radians, and the rings.
vec3 surroundings(vec3 dir, float blur) {
    float toward = dot(dir, sun_and_dice.xyz), height = dot(dir, pole_and_sunlight.xyz);
    float glare = blur / (blur * blur + 2.0 * max(1.0 - toward, 0.0));
    float rings = (0.05 + 0.3 * square(square(0.5 + 0.5 * toward))) / (1.0 + 40.0 * square(height));
    return SUNLIGHT * pole_and_sunlight.w * 0.16 * glare * glare + RING_GOLD * rings;
}

// 1 where two faces meet, which is where collisions have crushed the ice white.
float crushed() {
    const float WIDTH = 0.06;
    float faces_near = 0.0;
    for (int i = 0; i < PLANES; i++)
        faces_near += saturate(1.0 - (planes[i].w - dot(planes[i].xyz, point)) / WIDTH);
    return saturate(faces_near - 1.0);
}

// The tilts of chips of three sizes, and what they add up to.
struct Skin {
    vec3 broad, fine, rime;
    vec3 tilt;
    float frost;  // From clear ice at 0 to snow at 1.
    float pixels; // Across the broadest chips.
};

vec3 chips(vec3 place) { return textureLod(fracture, place, 0.0).xyz * 2.0 - 1.0; }

// Each size fades before it is too fine, and roughens the edges of the next.
Skin skin_of(vec3 face, float bulk, float pixel) {
    float scale = 0.29 + 0.083 * bulk, pixels = 0.18 / (pixel * scale), dice = sun_and_dice.w;
    vec3 grain = scale * point + 37.0 * dice;
    vec3 rime = chips(16.7 * grain) * ease(28.0, 64.0, pixels);
    vec3 fine = chips(3.7 * grain + 0.02 * rime.yzx) * ease(8.0, 22.0, pixels);
    vec3 broad = chips(grain + 0.014 * fine.zxy) * ease(3.0, 10.0, pixels);
    float patches = 0.4 * face.y + 0.4 * broad.x + 0.25 * fine.y + 0.3 * rime.z;
    float frost = ease(0.32, 0.92, patches + 0.6 * dice + 0.6 * crushed());
    vec3 tilt = 0.36 * broad + mix(0.06, 0.3, frost) * fine + mix(0.025, 0.6, frost) * rime;
    return Skin(broad, fine, rime, tilt, frost, pixels);
}

// Cracks are sheets that run in from the surface, and fade with depth.
float cracks(Skin skin, vec3 inward) {
    const mat3 FAMILIES = mat3(1.3, 0.5, 0.4, -0.5, 0.3, 1.1, 0.9, -1.2, -0.7);
    vec3 place = (point + 9.0 * sun_and_dice.w + 0.05 * skin.broad + 0.015 * skin.fine) * FAMILIES;
    vec3 slope = inward * FAMILIES, gap = fract(-place * sign(slope));
    vec3 seen = exp(-9.0 * gap / (abs(slope) + 0.05)) * saturate(gap * skin.pixels);
    // Each runs only part of the way across.
    return dot(seen, saturate(0.3 + sin(4.0 * place.yzx))) *
           (1.0 + 0.9 * (skin.fine.x + skin.rime.y));
}

// The way on from a far face: out through it, or back off it beyond the critical angle.
vec3 onward(vec3 inward, vec3 far_face) {
    float leaving = dot(inward, far_face);
    float bent_sq = 1.0 - square(REFRACTIVE_INDEX) * (1.0 - leaving * leaving);
    return normalize(REFRACTIVE_INDEX * (inward - leaving * far_face) +
                     sign(bent_sq) * sqrt(abs(bent_sq)) * far_face + 1e-5);
}

// Sunlight that bubbles scatter at `place`: the more, the nearer to where it came in.
vec3 glow_at(vec3 place, vec3 dir, Skin skin, float bulk) {
    vec3 sun = sun_and_dice.xyz;
    float buried = way_out(place, normalize(sun - skin.tilt), 1.0).w;
    float cloudy = min(0.15 + 0.75 * bulk, 1.0); // A small chunk holds few.
    return cloudy * exp(-2.0 * ABSORPTION * sqrt((bulk * buried + 0.02) * (bulk + 0.3))) *
           (vec3(0.28, 0.36, 0.48) +
            vec3(0.2, 0.155, 0.135) * henyey_greenstein(dot(dir, sun), 0.62));
}

// Single crystals of the rime flash as they turn.
float glitter(Skin skin, vec3 normal, vec3 dir) {
    vec3 crystal = normalize(normal + 1.3 * skin.rime + 0.5 * skin.fine.zxy);
    float flash = pow(saturate(dot(crystal, normalize(sun_and_dice.xyz - dir + 1e-4))), 110.0);
    return flash * (1.0 + 5.0 * skin.frost) * ease(8.0, 30.0, skin.pixels);
}

void main() {
    vec3 ray = point - eye_and_size.xyz, dir = normalize(ray), face = normalize(form);
    float bulk = sqrt(eye_and_size.w), pixel = length(ray) * camera_pixel_angle();
    Skin skin = skin_of(face, bulk, pixel);
    vec3 normal = normalize(face + skin.tilt - face * dot(skin.tilt, face));
    float blur = mix(0.28, 0.07, ease(3.0, 60.0, skin.pixels));
    float rim = square(1.0 - abs(dot(normal, dir))), sunlight = pole_and_sunlight.w;

    vec3 inward = refract(dir, faceforward(normal, dir, normal), 1.0 / REFRACTIVE_INDEX);
    vec4 far = way_out(point, inward, 5.0 * pixel + 0.01);
    vec3 through = surroundings(onward(inward, far.xyz), 0.06 + blur) *
                   exp(-0.6 * ABSORPTION * bulk * far.w);
    vec3 within = point + min(0.25 * far.w, 0.1) * (1.0 - skin.frost) * inward;
    vec3 glow = sunlight * glow_at(within, dir, skin, bulk);
    vec3 ice = 0.9 * through + 0.4 * glow +
               cracks(skin, inward) * (0.5 * glow + 0.35 * glow.g + 0.03);

    float lit = sunlight * saturate(dot(normal, sun_and_dice.xyz) + 0.1);
    vec3 snow = SUNLIGHT * lit * (0.7 + 2.2 * rim) + glow * (0.45 + 2.0 * rim) +
                ICE_FILL * (1.0 + 0.9 * dot(normal, pole_and_sunlight.xyz));

    vec3 light = mix(ice + 0.12 * snow, snow, 0.9 * skin.frost) +
                 (0.1 + 2.0 * rim * rim) * surroundings(reflect(dir, normal), blur) +
                 SUNLIGHT * sunlight * glitter(skin, normal, dir);
    frag_color = layer_encode((light * (1.0 - veil.a) + veil.rgb) * sun_intensity);
}
