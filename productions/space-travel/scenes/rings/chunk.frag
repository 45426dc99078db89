// A chunk of ice. Light is traced through the planes that it was cut by: thin edges glow gold,
// thick ice turns blue, and fractures hang within it like feathers. Frost lies over parts of it.
#include "frost.glsl"

const int PLANES = 14, FRACTURES = 7;
const float REFRACTIVE_INDEX = 1.31;
const vec3 ABSORPTION = vec3(1.5, 0.85, 0.5); // Over one unit.

uniform vec4 planes[PLANES];
uniform vec4 fractures[FRACTURES]; // Planes too.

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
    float rings = (0.08 + 0.3 * square(square(0.5 + 0.5 * toward))) / (1.0 + 40.0 * square(height));
    return SUNLIGHT * pole_and_sunlight.w * 0.16 * glare * glare + RING_GOLD * rings;
}

// Chips of three sizes, and what they add up to.
struct Skin {
    vec4 broad, fine, rime;
    vec3 tilt;
    float frost;  // From clear ice at 0 to snow at 1.
    float pixels; // Across the broadest chips.
};

// Each size fades before it is too fine, and roughens the edges of the next.
Skin skin_of(vec3 face, float bulk, float pixel) {
    float scale = 0.45 + 0.16 * bulk, pixels = 0.25 / (pixel * scale), dice = sun_and_dice.w;
    vec3 grain = scale * point + 37.0 * dice;
    vec4 rime = chips(13.7 * grain.zxy) * ease(18.0, 55.0, pixels);
    vec4 fine = chips(3.3 * grain.yzx + 0.03 * rime.w) * ease(5.0, 15.0, pixels);
    vec4 broad = chips(grain + 0.012 * fine.w + 0.003 * rime.xyz) * ease(2.0, 8.0, pixels);
    // Frost gathers on one side, and on what juts out.
    float exposed = 0.3 * face.y + 0.45 * (length(point) - 0.8) + 0.25 * dice;
    float frost = ease(0.15, 0.6, exposed + 0.6 * broad.w + 0.45 * fine.w + 0.45 * rime.w);
    // A break leaves ripples in each hollow, round the point where it began.
    float ripples = sin(32.0 * length(broad.xyz)) * ease(20.0, 70.0, pixels);
    vec3 tilt = (0.4 + 0.05 * ripples) * broad.xyz + mix(0.04, 0.3, frost) * fine.xyz +
                mix(0.015, 0.45, frost) * rime.xyz;
    return Skin(broad, fine, rime, tilt, frost, pixels);
}

// How much the fractures shine along a ray of length `reach`. Each is a ragged disc, feathered
// outward from where it began, and brightest where it comes to the surface.
float fractured(vec3 inward, float reach, float pixels) {
    float shine = 0.0;
    for (int i = 0; i < (quality == 0 ? 3 : FRACTURES); i++) {
        vec3 normal = fractures[i].xyz;
        float slope = dot(normal, inward), gap = fractures[i].w - dot(normal, point);
        float range = gap * slope / (slope * slope + 1e-3);
        vec3 spoke = point + range * inward - 0.55 * cross(normal, normal.yzx + 0.3) -
                     fractures[i].w * normal;
        float radius = length(spoke) + 1e-3;
        vec4 feather = chips(spoke * (0.75 / radius + 0.22) + normal);
        float edge = 0.7 + 0.16 * feather.x + 0.1 * feather.w - radius;
        float within = saturate(2.0 * pixels * range) * ease(0.0, 0.15, reach - range) *
                       saturate(2.0 * pixels * edge) * ease(0.02, 0.15, abs(slope));
        float mirror = square(square(0.5 + 0.5 * dot(reflect(inward, normal + 0.2 * feather.xyz),
                                                     sun_and_dice.xyz)));
        float sheet = (0.25 + mirror) * exp2(2.4 * feather.w + 1.5 * feather.y) *
                      (0.22 + 2.6 / (1.0 + 40.0 * abs(edge)));
        shine += within * (sheet / (1.0 + 7.0 * abs(range)) + 2.5 / (1.0 + square(70.0 * range)));
    }
    return shine;
}

// Crazing just under the surface: where two depths lie in different chips, a crack is between them.
float crazed(vec3 inward, Skin skin) {
    vec3 place = 0.62 * point.zxy + 11.0 * sun_and_dice.w + 0.006 * skin.fine.xyz;
    place += 0.012 * skin.rime.xyz; // Ragged, which also hides the texels.
    vec4 top = chips(place), below = chips(place + 0.014 * inward.zxy);
    float crack = ease(0.12, 0.7, distance(top.xyz, below.xyz));
    return crack * ease(-0.25, 0.35, top.w) * exp2(1.5 * skin.fine.y + 0.7 * skin.rime.w) *
           ease(4.0, 14.0, skin.pixels);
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

// Sunlight that has soaked through to `place`: the more, the nearer to where it came in.
vec3 glow_at(vec3 place, vec3 dir, Skin skin, float bulk) {
    float buried = way_out(place, normalize(sun_and_dice.xyz - 0.3 * skin.tilt), 1.0).w;
    return scattered(sqrt((bulk * buried + 0.01) * (0.6 * bulk + 0.6)), dir);
}

// The chunk's surface, as one pixel sees it.
struct Sight {
    vec3 dir, face, normal; // The cut face, and that with the chips' tilt.
    float bulk;             // The root of the chunk's size.
    float pixel;            // Its width here.
    float blur;             // Of what is mirrored, in radians.
    float rim;              // 1 where the surface is seen edge on.
};

// Only the broad chips bend light: the finer would break what lies within into scales.
vec3 refracted(Sight at, Skin skin) {
    vec3 lens = normalize(at.face + 0.1 * skin.broad.xyz);
    return refract(at.dir, faceforward(lens, at.dir, lens), 1.0 / REFRACTIVE_INDEX);
}

// What lies beyond the `far` face, which is chipped too, less what the ice absorbs on the way.
vec3 seen_through(Sight at, Skin skin, vec3 inward, vec4 far) {
    vec4 far_chip = chips(0.8 * (point + far.w * inward)) * ease(5.0, 20.0, skin.pixels);
    vec4 beyond = onward(inward, normalize(far.xyz + 0.4 * far_chip.xyz + 1e-4));
    return surroundings(beyond.xyz, 0.06 + at.blur) * beyond.w * exp(-ABSORPTION * at.bulk * far.w);
}

// Whatever leans toward the sun's side lets more of the glow out.
float leaning(Sight at) {
    vec3 sun = sun_and_dice.xyz;
    return exp2(2.0 * dot(at.normal, normalize(sun - 0.9 * dot(sun, at.dir) * at.dir)) - 0.3);
}

// Before the sun, a chunk catches fire. This is how much.
float eclipse(vec3 dir) {
    return pole_and_sunlight.w / square(1.0 + 170.0 * (1.0 - dot(dir, sun_and_dice.xyz)));
}

vec3 clear_ice(Sight at, Skin skin, vec3 inward, vec3 glow, vec3 fire) {
    vec4 far = way_out(point, inward, 5.0 * at.pixel + 0.15);
    float cracks = fractured(inward, far.w, skin.pixels) + 1.8 * crazed(inward, skin);
    return vec3(0.26, 0.32, 0.45) * seen_through(at, skin, inward, far) + 0.3 * glow +
           0.8 * fire * square(eclipse(at.dir)) +
           cracks * (0.6 * glow + 0.16 * glow.g + 1.5 * fire + 0.6 * ICE_FILL);
}

// Frost rounds the edges off.
vec3 worn_normal(Sight at) { return normalize(at.normal + 0.5 * normalize(point)); }

vec3 snow_light(Sight at, Skin skin, vec3 glow, vec3 fire) {
    vec3 light = 1.3 * frost_light(worn_normal(at), at.dir) + 0.3 * glow + 0.45 * glow.g +
                 (glow + fire) * at.rim;
    return light * exp2(1.2 * skin.rime.w);
}

// Sunlight leaks round the outline, through the rime that even clear ice has.
vec3 halo(Sight at, Skin skin) {
    vec3 furry = normalize(worn_normal(at) + 0.3 * (skin.fine.xyz + skin.rime.xyz));
    float outline = square(ease(0.62, 0.0, abs(dot(furry, at.dir))));
    float sunward = square(saturate(dot(furry, sun_and_dice.xyz) + 0.55));
    return vec3(1.8, 1.08, 0.4) * pole_and_sunlight.w * outline * sunward;
}

vec3 sheen(Sight at) {
    return (0.12 + 2.0 * at.rim * at.rim) * surroundings(reflect(at.dir, at.normal), at.blur);
}

vec3 sparkle(Sight at, Skin skin) {
    vec3 crystal = normalize(at.normal + 1.3 * skin.rime.xyz + 0.5 * skin.fine.zxy);
    return glitter(crystal, at.dir) * (1.0 + 5.0 * skin.frost) * ease(8.0, 30.0, skin.pixels);
}

void main() {
    vec3 ray = point - eye_and_size.xyz, dir = normalize(ray), face = normalize(form);
    float bulk = sqrt(eye_and_size.w), pixel = length(ray) * camera_pixel_angle();
    Skin skin = skin_of(face, bulk, pixel);
    vec3 normal = tilted(face, skin.tilt);
    float blur = mix(0.28, 0.07, ease(3.0, 60.0, skin.pixels));
    Sight at = Sight(dir, face, normal, bulk, pixel, blur, square(1.0 - abs(dot(normal, dir))));

    vec3 inward = refracted(at, skin);
    vec3 glow = glow_at(point + 0.04 * inward, dir, skin, bulk) * leaning(at);
    vec3 fire = vec3(1.0, 0.48, 0.08) * eclipse(dir);
    vec3 ice = clear_ice(at, skin, inward, glow, fire) + halo(at, skin);
    vec3 snow = snow_light(at, skin, glow, fire);
    vec3 body = mix(ice + 0.05 * snow, snow, 0.85 * skin.frost);
    frag_color = behind_dust(body + sheen(at) + sparkle(at, skin));
}
