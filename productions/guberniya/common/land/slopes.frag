// Shades the mountains and the sky, and their images under the water. Alpha marks the images.
#include "lib/footprint.glsl"
#include "lit.glsl"

uniform sampler2D land_light, land_mipmaps;

const vec3 BASALT = vec3(0.058, 0.055, 0.056), SCREE = vec3(0.11, 0.097, 0.09), SNOW = vec3(0.7);
const vec3 MOSS = vec3(0.06, 0.1, 0.03), STRAW = vec3(0.16, 0.14, 0.055);

// light.frag's result, from the texels that were made for a distance like `t`.
vec3 soft_at(vec2 pixel, float t) {
    vec2 size = vec2(textureSize(land_light, 0)), place = pixel / resolution * size - 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1), share = 1.001 - abs(corner - fract(place));
        vec2 at = clamp(floor(place) + corner, vec2(0.0), size - 1.0);
        vec4 texel = texelFetch(land_light, ivec2(at), 0);
        sum += vec4(texel.xyz, 1.0) * share.x * share.y / (1e-3 + square(texel.w / t - 1.0));
    }
    return sum.xyz / sum.w;
}

// What the map is too coarse to hold, down to the size of a pixel. It is cast from above and
// from the south, so that cliffs get their share.
vec3 roughness(vec3 p, float footprint) {
    vec3 sum = vec3(0.0);
    vec2 at = vec2(p.x - 0.3 * p.z, p.y - 0.5 * p.z);
    for (float width = 26.0; width > max(footprint, 1.0); width *= 0.46) {
        vec3 octave = terrain_noise(at / width) - vec3(0.5, 0.0, 0.0);
        octave.yz *= clamp(octave.x * width / footprint, -1.0, 1.0); // Folded, into sharp edges.
        sum += octave * ease(1.0, 3.0, width / footprint);
        at = mat2(0.8, -0.6, 0.6, 0.8) * at;
    }
    return sum;
}

vec3 mountain(vec3 p, vec3 dir, float footprint, float sunlit) {
    vec2 uv = map_uv(p.xz);
    vec4 ground = texture_covering(land_mipmaps, uv, distance(uv, map_uv(p.xz + 0.8 * footprint)));
    vec3 rough = roughness(p, footprint);
    float steep = length(ground.yz), proud = ground.w;
    float rock = ease(0.95, 1.25, steep + 0.4 * rough.x + 0.7 * proud);
    float green = 0.8 - 0.45 * steep - p.y / 1100.0 + 0.25 * rough.x + 1.2 * proud;
    float snow = p.y / 800.0 - 0.45 - 0.7 * proud - 0.25 * steep + 0.22 * rough.x;
    vec3 albedo = mix(SCREE * ease(-8.0, 25.0, p.y),
                      mix(MOSS, STRAW, saturate(0.3 + 0.7 * rough.x + 2.0 * proud)),
                      ease(0.0, 0.2, green) * ease(2.0, 22.0, p.y + 18.0 * rough.x));
    albedo = mix(albedo, BASALT * max(1.3 + 1.1 * rough.x, 0.2), rock);
    albedo = mix(albedo, SNOW, ease(0.0, 0.08 + 0.015 * min(footprint, 10.0), snow));
    vec2 slope = ground.yz + rough.yz * mix(0.09, 0.55, rock);
    return shade(Material(albedo, 1.0, 0.0), normalize(vec3(-slope.x, 1.0, -slope.y)), -dir, sunlit,
                 clamp(0.9 + 1.3 * proud, 0.3, 1.3));
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float t = distance_at(pixel / resolution), plain = plain_distance(dir);
    float first_leg = plain < t ? min(plain, 1e6) : 0.0;
    vec3 onward = plain < t ? unmirrored(dir) : dir, turn = camera_eye + dir * first_leg;
    vec3 soft = soft_at(pixel, min(t, LAND_REACH)), light = sky_along(onward, pixel);
    float clarity = haze_clarity(camera_eye, dir, first_leg);
    // Shadows in the air take some of the glow out of the sky too.
    light *= mix(1.0, soft.z, 0.6 * saturate(haze_glow(onward).g / (light.g + 1e-4)));
    if (t < MARCH_MISS) {
        vec3 point = unmirrored(camera_eye + dir * t);
        light = mountain(point, onward, t * land_pixel_angle(), soft.x);
        clarity *= haze_clarity(turn, onward, t - first_leg);
    }
    return vec4(veiled(light, onward, clarity, soft), float(plain < t));
}
