// Air, stars and the striped sun.
#include "air.glsl"
#include "lib/hash.glsl"
#include "lib/shape.glsl"

uniform Image stars = "stars.png"; // The sky's picture: each of its pixels is lit as a star
uniform sampler2D nebula_map;
uniform float sun_height; // Like its radius, on the plane one unit ahead.

const float SUN_RADIUS = 0.34, STRIPES = 7.0; // To a radius.

// One star to a cell of `at`, which is `pixel` cells to a pixel. None crosses its cell's border.
float star(vec2 at, vec2 dice, float radius, float pixel) {
    float spread = min(sqrt(radius * radius + 2.0 * pixel * pixel), 0.5);
    vec2 offset = (fract(at) - mix(vec2(spread), vec2(1.0 - spread), dice)) / spread;
    return bell(dot(offset, offset)) * square(radius / spread);
}

vec3 night_sky(vec3 dir) {
    // Stereographic, about a point half way up the sky, so that stars stay round.
    float scale = 0.56 / (1.02 + 0.64 * dir.y - 0.77 * dir.z), pixel = scale * camera_pixel_angle();
    vec2 uv = 0.5 + scale * vec2(dir.x, 0.77 * dir.y + 0.64 * dir.z);
    vec4 gas = textureLod(nebula_map, uv, 0.0);
    float glow = 0.2 + 1.6 * ease(2.0, 18.0, story - ASCENT) - ease(-2.0, 5.0, story - END);

    vec2 size = vec2(textureSize(stars, 0)), cell = min(floor(fract(uv) * size), size - 1.0);
    vec3 dice = hash3(cell.xyx), light = texelFetch(stars, ivec2(cell), 0).rgb;
    float twinkle = 18.0 + 60.0 * abs(fract(0.5 * story + dice.z) - 0.5);
    light = (light + 0.25 * length(light)) * (0.12 + square(fourth(dice.z)));
    light *= twinkle * star(uv * size, dice.xy, 0.06, pixel * size.y);

    // Fainter stars than the picture holds.
    vec2 fine = mat2(190.0, 95.0, -95.0, 190.0) * uv;
    dice = hash_unit3(uint(int(floor(fine.x)) + 999 * int(floor(fine.y))), 1u);
    light += star(fine, dice.xy, 0.04, pixel * 212.0) * gas.a * square(0.1 / (dice.z + 0.055));
    return light + gas.rgb * gas.rgb * glow;
}

// `sun` and `pixel` are in its radii.
vec3 with_sun(vec3 sky, vec2 sun, float pixel) {
    float rim = length(sun) - 1.0, top = linearstep(-0.3, 1.0, sun.y);
    float rays = smoothstep(-0.3, 0.6, sin(14.0 * atan(sun.x, sun.y + 1e-6) + 0.5 * PI * story));
    rays *= ease(-0.5, 0.5, story - KEY_CHANGE) * square(dawn) * (0.5 + 0.4 * thump);
    float halo = risen / (1.0 + 14.0 * abs(rim) + 20.0 * rim * rim) + rays / (1.0 + rim * rim);
    sky += mix(ROSE, vec3(0.03, 0.3, 1.0), top) * halo * 0.3;

    // The stripes sink by one on each beat, and widen as they go.
    float width = 0.085 * (0.6 - sun.y), off = abs(fract(sun.y * STRIPES + story) - 0.5) / STRIPES;
    width *= ease(3.0, -1.0, story - ASCENT); // They close before the camera tilts across them.
    float stripe = saturate((0.5 * width - off) / pixel + 0.5) * saturate(width / pixel);
    vec3 color = vec3(2.2, 0.012, 0.8) * fourth(1.0 - top) + AQUA * 1.1 * top * top * top;
    color += vec3(1.0, 0.1, 3.6) * top * (1.0 - top);
    color += vec3(1.5, 0.7, 0.6) * exp2(-50.0 * abs(rim));
    color = mix(color, vec3(0.008, 0.0, 0.05), stripe);
    return mix(sky, color, saturate(0.5 - rim / pixel));
}

// The lamp, as a star of four points.
vec3 flare(vec3 dir) {
    vec2 off = abs((dir - normalize(lamp.xyz - camera_eye)) * camera_basis).xy + 0.002;
    float reach = 0.0004 * lamp.w / length_sq(off), spikes = 1.0 / (1.0 + 5e3 * off.x * off.y);
    return vec3(0.3, 0.4, 1.0) * min(reach * (0.15 + 8.0 * spikes * spikes), 6.0);
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    dir.y = abs(dir.y);
    vec3 sky = air(dir) + night_sky(dir) * smoothstep(0.02, 0.3 + 0.5 * dawn, dir.y);
    sky += flare(dir);
    float ahead = 1.0 / max(-dir.z, 0.05), radius = SUN_RADIUS * (1.0 + 0.012 * thump);
    vec2 sun = (dir.xy * ahead - vec2(0.0, sun_height)) / radius;
    frag_color = vec4(with_sun(sky, sun, camera_pixel_angle() * ahead / radius), 1.0);
}
