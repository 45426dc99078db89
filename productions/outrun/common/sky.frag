// Air, stars, the striped sun and the clouds before it.
#include "air.glsl"
#include "lib/hash.glsl"
#include "lib/shape.glsl"

uniform Image stars = "stars.png"; // The sky's picture: each of its pixels is lit as a star
uniform sampler2D nebula_map, cloud_map;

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
    vec3 dice = hash3(cell.xyx), faint = hash3(floor(uv * 330.0).xyy);
    float twinkle = 0.4 + abs(fract(0.5 * story + dice.z) - 0.5);
    vec3 light = texelFetch(stars, ivec2(cell), 0).rgb * 30.0 * twinkle * star(uv * size, dice.xy, 0.17, pixel * size.y);
    light += vec3(0.7, 0.7, 1.0) * star(uv * 330.0, faint.xy, 0.1, pixel * 330.0) * gas.a * 0.05 / (square(faint.z) + 0.012) * faint.x;
    return light + 2.0 * gas.rgb * gas.rgb * mix(0.22, 1.0, smoothstep(144.0, 160.0, story));
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    dir.y = abs(dir.y);
    vec3 light = air(dir) + night_sky(dir) * smoothstep(0.02, 0.3 + 0.5 * dawn, dir.y);

    float ahead = 1.0 / max(-dir.z, 0.05), pixel = camera_pixel_angle() * ahead / SUN_RADIUS;
    vec2 sun = (dir.xy * ahead - vec2(0.0, sun_height())) / (SUN_RADIUS * (1.0 + 0.012 * thump));
    float rim = length(sun) - 1.0, top = smoothstep(-0.35, 0.95, sun.y);
    // The stripes sink by one on each beat, and widen as they go.
    float gap = 0.045 * (0.42 - sun.y) - abs(fract(sun.y * 7.0 + story) - 0.5) / 7.0;
    float stripe = saturate(gap / pixel + 0.5) * saturate((0.42 - sun.y) * 0.09 / pixel);
    vec3 color = mix(vec3(1.7, 0.012, 0.75), AQUA * 1.3, top * top) + PINK * 0.5 * top * (1.0 - top);
    float halo = risen / (1.0 + 9.0 * abs(rim) + 30.0 * rim * rim);
    light += mix(ROSE, vec3(0.1, 0.4, 1.0), top) * halo * 0.3;
    light = mix(light, color, saturate(0.5 - rim / pixel) * (1.0 - stripe));

    vec2 cloud = textureLod(cloud_map, vec2(0.42 + 0.4 * dir.x + 0.0005 * story, 2.0 * dir.y), 0.0).rg;
    vec3 lining = ROSE * (0.03 + 0.5 * dawn + 1.6 * halo) * (1.0 - 1.6 * dir.y) + vec3(0.02, 0.0, 0.05);
    light = mix(light, vec3(0.02, 0.006, 0.07) * (0.3 + dawn) + lining * cloud.g, cloud.r * smoothstep(-0.5, 0.3, rim));
    frag_color = vec4(light, 1.0);
}
