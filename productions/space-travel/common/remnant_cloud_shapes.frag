// Paints a row of clouds, with the remnant's heart below them. r: thickness. g: glowing threads, as
// a root. b: how much the relief faces the heart. a: billows, for flame.
#include "lib/maths.glsl"
#include "lib/shape.glsl"
#include "smoke.glsl"

uniform float cloud_kinds;

// Rounded heaps with sharp creases between them, about 0.5 on average.
float billows(vec2 p) {
    float sum = 0.0, amplitude = 0.75;
    for (int i = 0; i < 5; i++, amplitude *= 0.55) {
        sum += amplitude * abs(noise_gradient(vec3(p, 0.5)));
        p = 2.1 * p.yx + 3.7;
    }
    return 1.7 * sum;
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution * vec2(cloud_kinds, 1.0);
    vec2 p = 2.0 * fract(uv) - 1.0, seed = vec2(17.0 * floor(uv.x), 3.0);
    vec2 curls = smoke(p * vec2(2.4, 1.6) + seed, 7), heaped = 1.7 * p + 0.5 * curls + seed;
    float heaps = billows(heaped), border = ease(1.0, 0.75, length(p));
    float body = 0.72 - length(p + 0.45 * curls) + 0.45 * (heaps - 0.4);
    // Relief catches the light, but only at the cloud's foot and thin edges.
    float facing = 0.5 + 2.4 * (heaps - billows(heaped - vec2(0.0, 0.07)));
    facing *= ease(0.7, -0.6, p.y + 0.6 * curls.y) * mix(1.0, 0.45, ease(0.05, 0.4, body));

    // Most cards are drawn out along y, which combs these threads.
    vec2 combed = smoke(vec2(1.5 * p.x + 0.6 * curls.x, 1.7 * p.y) + seed.yx, 7);
    float knots = exp2(7.0 * (noise_fbm(vec2(6.0, 9.0) * p + 3.0 * curls + seed, 4) - 0.62));
    float threads = (0.7 * exp(-30.0 * abs(combed.x)) + 0.09 * exp(-7.0 * abs(combed.x))) * knots;
    float glow = threads * ease(-0.3, 0.4, body) + 0.05 * exp2(2.5 * combed.y) * bell(dot(p, p));
    return vec4(body * border, sqrt(glow) * border, facing, heaps);
}
