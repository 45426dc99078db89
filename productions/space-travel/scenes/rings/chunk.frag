// A chunk of ice. Light is traced through the planes that it was cut by: thin edges glow gold,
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
const vec3 ABSORPTION = vec3(2.5, 1.52, 0.9); // Over one unit.
const vec3 SUNLIGHT = vec3(1.0, 0.71, 0.38), RING_GOLD = vec3(1.0, 0.76, 0.56);
const vec3 ICE_FILL = vec3(0.018, 0.029, 0.044); // From the other chunks.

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
    float scale = 0.36 + 0.05 * bulk, pixels = 0.18 / (pixel * scale), dice = sun_and_dice.w;
    vec3 grain = scale * point + 37.0 * dice;
    vec3 rime = chips(23.7 * grain) * ease(36.0, 90.0, pixels);
    vec3 fine = chips(3.7 * grain + 0.02 * rime.yzx) * ease(5.0, 15.0, pixels);
    vec3 broad = chips(grain + 0.014 * fine.zxy) * ease(3.0, 10.0, pixels);
    float patches = 0.4 * face.y + 0.2 * broad.x + 0.25 * fine.y + 0.3 * rime.z;
    float wear = 0.5 * dice + 0.8 * crushed() + 0.5 * ease(1.0, 0.4, bulk);
    float frost = ease(0.2, 0.95, patches + wear);
    vec3 tilt = mix(0.2 * broad + 0.012 * fine + 0.02 * rime, 0.6 * (broad + fine + rime),
                    frost * frost);
    return Skin(broad, fine, rime, tilt, frost, pixels);
}

// Cracks are sheets that run in from the surface, and fade with depth.
float cracks(Skin skin, vec3 inward) {
    const mat3 FAMILIES = mat3(1.3, 0.5, 0.4, -0.5, 0.3, 1.1, 0.9, -1.2, -0.7);
    vec3 place = (point + 9.0 * sun_and_dice.w + 0.03 * skin.broad + 0.008 * skin.fine) * FAMILIES;
    vec3 slope = inward * FAMILIES, gap = fract(-place * sign(slope));
    vec3 seen = exp(-16.0 * gap / (abs(slope) + 0.05)) * saturate(gap * skin.pixels);
    // Each runs only part of the way across.
    return dot(seen, saturate(0.3 + sin(4.0 * place.yzx))) *
           (1.0 + 0.5 * (skin.fine.x + skin.rime.y));
}

// The way on from a far face: out through it, or back off it beyond the critical angle. The share
// that gets there is in w. It falls to nothing at that angle, where the two would meet in a jag.
vec4 onward(vec3 inward, vec3 far_face) {
    float leaving = dot(inward, far_face);
    float bent_sq = 1.0 - square(REFRACTIVE_INDEX) * (1.0 - leaving * leaving);
    return vec4(normalize(REFRACTIVE_INDEX * (inward - leaving * far_face) +
                          sign(bent_sq) * sqrt(abs(bent_sq)) * far_face + 1e-5),
                ease(0.0, 0.25, abs(bent_sq)));
}

// Sunlight that bubbles scatter at `place`: the more, the nearer to where it came in.
vec3 glow_at(vec3 place, vec3 dir, Skin skin, float bulk) {
    vec3 sun = sun_and_dice.xyz;
    float buried = way_out(place, normalize(sun - 0.5 * skin.tilt), 1.0).w;
    float path = sqrt((bulk * buried + 0.01) * (bulk + 0.6));
    // Two lights, because one that faded from gold to blue would pass through green.
    vec3 thin = 1.8 * SUNLIGHT * exp(-10.0 * path);
    vec3 thick = vec3(0.15, 0.26, 0.29) * exp(-1.5 * ABSORPTION * path) * ease(0.1, 0.45, path);
    return (thin + thick) * (0.3 + 0.36 * henyey_greenstein(dot(dir, sun), 0.62));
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

    // Only the broad chips bend light: the finer would break what lies within into scales.
    vec3 lens = normalize(face + 0.15 * skin.broad);
    vec3 inward = refract(dir, faceforward(lens, dir, lens), 1.0 / REFRACTIVE_INDEX);
    vec4 far = way_out(point, inward, 5.0 * pixel + 0.03);
    vec4 beyond = onward(inward, far.xyz);
    vec3 through =
        surroundings(beyond.xyz, 0.06 + blur) * beyond.w * exp(-0.6 * ABSORPTION * bulk * far.w);
    vec3 within = point + min(0.25 * far.w, 0.1) * (1.0 - skin.frost) * inward;
    vec3 glow = sunlight * glow_at(within, dir, skin, bulk);
    // Before the sun, its cracks catch fire.
    float eclipse = sunlight / square(1.0 + 110.0 * (1.0 - dot(dir, sun_and_dice.xyz)));
    vec3 fire = vec3(1.0, 0.56, 0.13) * eclipse;
    vec3 ice = vec3(0.45, 0.5, 0.75) * through + 0.4 * glow + 0.8 * fire * square(eclipse) +
               cracks(skin, inward) * (0.9 * glow + 0.2 * glow.g + 2.2 * fire + 0.012);

    // Wear has rounded the frost, so a backlit stone wears a crescent.
    vec3 worn = normalize(normal + mix(1.3, 0.5, ease(0.5, 1.5, bulk)) * normalize(point));
    float lit = sunlight * square(saturate(dot(worn, sun_and_dice.xyz) + 0.34));
    float grazing = square(1.0 - abs(dot(worn, dir)));
    vec3 snow = SUNLIGHT * lit * (1.1 + 8.0 * grazing) + glow * 0.2 + (glow + fire) * 1.8 * rim +
                ICE_FILL * (1.0 + 0.9 * dot(worn, pole_and_sunlight.xyz)) +
                0.035 * RING_GOLD * grazing;
    snow *= 0.55 + 0.6 * fract(13.0 * sun_and_dice.w) + 0.5 * skin.broad.y; // Some is dirty.

    // Sunlight leaks round the outline, through the rime that even clear ice has.
    vec3 furry = normalize(worn + 0.5 * (skin.fine + skin.rime));
    float outline = square(ease(0.62, 0.0, abs(dot(furry, dir))));
    float sunward = saturate(dot(furry, sun_and_dice.xyz) + 0.55);
    ice += 1.8 * vec3(1.0, 0.6, 0.22) * sunlight * outline * sunward * sunward;

    vec3 light = mix(ice + 0.25 * snow, snow, 0.9 * skin.frost) +
                 (0.05 + 2.0 * rim * rim) * surroundings(reflect(dir, normal), blur) +
                 SUNLIGHT * sunlight * glitter(skin, normal, dir);
    frag_color = layer_encode((light * (1.0 - veil.a) + veil.rgb) * sun_intensity);
}
