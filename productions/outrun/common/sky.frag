// Air, stars and the striped sun.
#include "air.glsl"
#include "lib/hash.glsl"
#include "lib/shape.glsl"

uniform Image stars = "stars.png"; // The sky's picture: each of its pixels is lit as a star
uniform sampler2D nebula_map;
uniform float sun_height; // On the plane one unit ahead.

const float SUN_RADIUS = 0.34;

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

    vec2 size = vec2(textureSize(stars, 0)), cell = floor(fract(uv) * size);
    vec2 fine = mat2(190.0, 95.0, -95.0, 190.0) * uv;
    vec3 dice = hash3(cell.xyx), faint = hash_unit3(uint(dot(floor(fine + 300.0), vec2(1.0, 999.0))), 1u);
    float twinkle = 0.3 + abs(fract(0.5 * story + dice.z) - 0.5);
    vec3 light = texelFetch(stars, ivec2(cell), 0).rgb * 60.0 * twinkle;
    light *= star(uv * size, dice.xy, 0.06, pixel * size.y);
    light += star(fine, faint.xy, 0.04, pixel * 212.0) * gas.a * square(0.05 / (faint.z + 0.03));
    return light + gas.rgb * gas.rgb * (0.2 + 1.6 * ease(146.0, 162.0, story) - ease(174.0, 181.0, story));
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    dir.y = abs(dir.y);
    vec3 light = air(dir) + night_sky(dir) * smoothstep(0.02, 0.3 + 0.5 * dawn, dir.y);

    float ahead = 1.0 / max(-dir.z, 0.05), pixel = camera_pixel_angle() * ahead / SUN_RADIUS;
    vec2 sun = (dir.xy * ahead - vec2(0.0, sun_height)) / (SUN_RADIUS * (1.0 + 0.012 * thump));
    float rim = length(sun) - 1.0, top = linearstep(-0.3, 1.0, sun.y);
    // The stripes sink by one on each beat, and widen as they go.
    float gap = 0.04 * (0.5 - sun.y) - abs(fract(sun.y * 7.0 + story) - 0.5) / 7.0;
    float stripe = saturate(gap / pixel + 0.5) * saturate((0.5 - sun.y) * 0.08 / pixel);
    vec3 color = vec3(2.2, 0.012, 0.8) * square(square(1.0 - top)) + AQUA * 1.1 * top * top * top;
    color += vec3(1.0, 0.1, 3.6) * top * (1.0 - top);
    float halo = risen / (1.0 + 14.0 * abs(rim) + 20.0 * rim * rim);
    // When the tune lifts, rays fan out and turn on the beat.
    float rays = smoothstep(-0.3, 0.6, sin(14.0 * atan(sun.x, sun.y + 1e-6) + 0.5 * PI * story));
    halo += rays * ease(127.5, 128.5, story) * square(dawn) * (0.5 + 0.4 * thump) / (1.0 + rim * rim);
    light += mix(ROSE, vec3(0.03, 0.3, 1.0), top) * halo * 0.3;
    color = mix(color, vec3(0.05, 0.0, 0.12) + 0.25 * light, stripe);
    light = mix(light, color, saturate(0.5 - rim / pixel));

    
    frag_color = vec4(light, 1.0);
}
