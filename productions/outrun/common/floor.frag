// A dark mirror, with the grid and the road shining in it.
#include "air.glsl"
#include "lib/hash.glsl"

uniform sampler2D reflection;
uniform vec4 lamp;

const float CELL = 4.0, VERGE = 6.0, ROAD_BEAT = 60.0;

// The light of a line `width` wide at `offset`, in a pixel that spans `blur`. It dims as it thins.
float stripe(float offset, float width, float blur) {
    float spread = sqrt(width * width + 2.0 * blur * blur);
    return square(max(1.0 - square(offset / spread), 0.0)) * width / spread;
}

// The same for a line in every cell, with a glow; where they crowd together, their mean.
float ruled(float at, float blur) {
    float offset = abs(fract(at / CELL + 0.5) - 0.5) * CELL;
    float line = stripe(offset, 0.045, blur) + 0.03 / (1.0 + 25.0 * offset * offset + 4.0 * blur);
    return mix(line, 0.012, smoothstep(0.1 * CELL, 0.4 * CELL, blur));
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float steep = max(-dir.y, 1e-3), range = camera_eye.y / steep;
    vec3 point = camera_eye + dir * range;
    vec2 at = vec2(point.x - bend * point.z * point.z, travel - point.z);
    vec2 blur = fwidth(at) + vec2(0.0, 0.002 * min(story, 64.0)); // And the shutter's.
    float near = 1.0 / (1.0 + range * range / 40000.0);

    float head = 2.0 * pow(max(story - ROAD_BEAT, 1e-3), 2.6) - 12.0; // How far the road has grown.
    float paved = saturate((head + point.z) * 0.3), kerb = abs(at.x) - VERGE;
    float road = paved * saturate(0.5 - kerb / blur.x);

    float ripple = sin(at.y * 0.9 + 2.0 * sin(at.x * 0.6 + at.y * 0.23)) / (1.0 + blur.y * blur.y);
    vec2 uv = gl_FragCoord.xy / resolution + vec2(0.012, 0.006) * ripple * steep;
    vec2 smear = vec2(0.0, 0.001 + 0.006 * steep); // Upright, as on a wet road.
    float grazing = square(square(square(1.0 - steep)));
    vec3 light = textureLod(reflection, uv + smear, 0.0).rgb + textureLod(reflection, uv - smear, 0.0).rgb;
    light *= mix(0.08, 0.38, grazing) * (1.0 - 0.4 * road);
    light += vec3(0.025, 0.021, 0.048) * (0.12 + 0.3 * dawn) * (1.0 - 0.6 * road);

    // On each beat a wave comes in from the horizon, and a few tiles light up.
    float wave = exp(-7.0 * fract(story + 0.33 * log(range)));
    float grid = (ruled(at.x, blur.x) + ruled(at.y, blur.y)) * near * (1.0 - 0.96 * road);
    light += (PINK + vec3(0.1, 0.02, -0.1)) * grid * (1.3 + 0.9 * thump + 3.0 * wave);
    float tile = step(0.95, hash(vec3(floor(at / CELL), floor(story)))) * square(1.0 - fract(story));
    light += vec3(0.06, 0.01, 0.2) * tile * (1.0 - road) / (1.0 + blur.y * blur.y);

    float dash = saturate((abs(fract(at.y / 16.0) - 0.5) - 0.33) * 16.0 / blur.y + 0.5);
    float edges = stripe(kerb, 0.11, blur.x) + 0.3 * stripe(kerb + 0.45, 0.04, blur.x) + 0.03 / (1.0 + 2.0 * kerb * kerb);
    light += paved * (vec3(0.03, 0.75, 1.0) * edges * (2.2 + 3.0 * wave) +
                      vec3(1.0, 0.7, 0.9) * stripe(abs(at.x) - 2.2, 0.07, blur.x) * dash * 1.5 * near);
    light += AQUA * 3.0 * road * (1.0 - paved);

    float falloff = lamp.y * lamp.y / (length_sq(point - lamp.xyz) + 0.01);
    float ring = exp(-9.0 * fract(story - 0.16 * inversesqrt(falloff + 1e-4)));
    light += AQUA * lamp.w * falloff * (falloff * (0.025 + grid) + ring * (0.02 + 1.5 * grid));
    light += mix(ROSE, vec3(0.5, 0.5, 1.0), dawn) * stripe(dir.y + 0.003, 0.002, camera_pixel_angle()) * 0.8;
    frag_color = vec4(light, 1.0);
}
