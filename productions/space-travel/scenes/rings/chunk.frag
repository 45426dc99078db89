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
const vec3 ABSORPTION = vec3(2.2, 1.15, 0.68); // Over the radius of a boulder.
const vec3 SUNLIGHT = vec3(1.0, 0.93, 0.88), RING_GOLD = vec3(1.0, 0.76, 0.56);

// Where a ray leaves the chunk: the normal there, and how far it has gone.
vec4 way_out(vec3 from, vec3 dir) {
    vec4 nearest = vec4(dir, 4.0);
    for (int i = 0; i < PLANES; i++) {
        float gap = planes[i].w - dot(planes[i].xyz, from);
        float range = max(gap, 1e-3) / max(dot(planes[i].xyz, dir), 1e-5);
        if (range < nearest.w) nearest = vec4(planes[i].xyz, range);
    }
    return nearest;
}

// What the ice mirrors and refracts: the sun, blurred to about `blur` radians, and the rings.
vec3 surroundings(vec3 dir, float blur) {
    float toward = dot(dir, sun_and_dice.xyz), height = dot(dir, pole_and_sunlight.xyz);
    float glare = blur / (blur * blur + 2.0 * max(1.0 - toward, 0.0));
    return SUNLIGHT * pole_and_sunlight.w * 0.16 * glare * glare +
           RING_GOLD * (0.05 + 0.3 * square(square(0.5 + 0.5 * toward))) /
               (1.0 + 40.0 * height * height);
}

// xyz: a chip's tilt. w: 1 on the cracks between chips.
vec4 chips(vec3 place) { return textureLod(fracture, place, 0.0) * 2.0 - vec4(1.0, 1.0, 1.0, 0.0); }

// 1 where two faces meet, which is where collisions have crushed the ice white.
float crushed() {
    const float WIDTH = 0.06;
    float faces_near = 0.0;
    for (int i = 0; i < PLANES; i++)
        faces_near += saturate(1.0 - (planes[i].w - dot(planes[i].xyz, point)) / WIDTH);
    return saturate(faces_near - 1.0);
}

// Cracks are sheets that run in from the surface, and fade with depth. `blur` is a pixel's width.
float cracks(vec3 from, vec3 dir, float blur) {
    const mat3 FAMILIES = mat3(1.3, 0.5, 0.4, -0.5, 0.3, 1.1, 0.9, -1.2, -0.7);
    vec3 place = from * FAMILIES, slope = dir * FAMILIES;
    vec3 gap = fract(-place * sign(slope));
    vec3 seen = exp(-9.0 * gap / (abs(slope) + 0.05)) * saturate(gap / blur);
    // Each runs only part of the way across.
    return dot(seen, saturate(0.3 + sin(4.0 * place.yzx)));
}

void main() {
    vec3 sun = sun_and_dice.xyz, ray = point - eye_and_size.xyz, dir = normalize(ray);
    float bulk = sqrt(eye_and_size.w), dice = sun_and_dice.w, sunlight = pole_and_sunlight.w;
    float scale = 0.2 + 0.13 * bulk; // Of the volume of chips, on the chunk.
    float pixels = 0.18 / (length(ray) * camera_pixel_angle() * scale); // Across the broadest.

    // Chips of three sizes, each fading before it is too fine. The finer roughen the others' edges.
    vec3 grain = scale * point + 37.0 * dice;
    vec4 rime = chips(12.7 * grain) * ease(22.0, 55.0, pixels);
    vec4 fine = chips(3.7 * grain + 0.02 * rime.yzx) * ease(8.0, 22.0, pixels);
    vec4 broad = chips(grain + 0.014 * fine.zxy) * ease(3.0, 10.0, pixels);
    vec3 face = normalize(form);
    float frost = ease(0.0, 0.6, 0.4 * face.y + 0.4 * broad.x + 0.25 * fine.y + 0.3 * rime.z +
                                     0.6 * dice + 0.6 * crushed() - 0.32);
    vec3 tilt = 0.36 * broad.xyz + mix(0.06, 0.3, frost) * fine.xyz + mix(0.025, 0.7, frost) * rime.xyz;
    vec3 normal = normalize(face + tilt - face * dot(tilt, face));
    float blur = mix(0.35, 0.07, ease(3.0, 60.0, pixels));

    // Straight through, and out by a far face or back off it.
    vec3 inward = refract(dir, faceforward(normal, dir, normal), 1.0 / REFRACTIVE_INDEX);
    vec4 far = way_out(point, inward);
    float leaving = dot(inward, far.xyz);
    float bent_sq = 1.0 - square(REFRACTIVE_INDEX) * (1.0 - leaving * leaving);
    vec3 onward = REFRACTIVE_INDEX * (inward - leaving * far.xyz) +
                  sign(bent_sq) * sqrt(abs(bent_sq)) * far.xyz;
    vec3 clear = surroundings(normalize(onward), 0.06 + blur) * exp(-0.6 * ABSORPTION * bulk * far.w);

    vec3 within = point + min(0.5 * far.w, 0.2) * inward;
    float cracked = cracks(point + 9.0 * dice + 0.05 * broad.xyz + 0.015 * fine.xyz, inward, 0.8 / pixels) *
                    (1.0 + 0.9 * fine.x + 0.9 * rime.y);

    // Sunlight that bubbles scatter on the way: the more, the nearer to where it came in.
    float buried = way_out(mix(within, point, 0.5 + 0.5 * frost), normalize(sun - tilt)).w;
    vec3 glow = sunlight * exp(-ABSORPTION * 2.0 * sqrt(bulk * buried + 0.02) * sqrt(bulk + 0.3)) *
                (0.33 + vec3(0.22, 0.15, 0.1) * henyey_greenstein(dot(dir, sun), 0.62));

    float rim = square(1.0 - abs(dot(normal, dir)));
    vec3 snow = SUNLIGHT * sunlight * saturate(dot(normal, sun) + 0.1) * (0.7 + 2.2 * rim) +
                (0.45 + 2.0 * rim) * glow + vec3(0.05, 0.066, 0.09) * (1.0 + 0.9 * dot(normal, pole_and_sunlight.xyz));
    vec3 body = mix(0.7 * clear + glow * 0.4 + cracked * (0.5 * glow + 0.35 * glow.g + 0.03) + 0.12 * snow, snow, 0.9 * frost);
    vec3 light = body + (0.1 + 2.0 * rim * rim) * surroundings(reflect(dir, normal), blur);
    // Single crystals of the rime flash as they turn.
    vec3 crystal = normalize(normal + 1.3 * rime.xyz + 0.5 * fine.zxy);
    float flash = pow(saturate(dot(crystal, normalize(sun - dir + 1e-4))), 110.0);
    light += SUNLIGHT * sunlight * flash * (1.0 + 5.0 * frost) * ease(8.0, 30.0, pixels);
    frag_color = layer_encode((light * (1.0 - veil.a) + veil.rgb) * sun_intensity);
}
