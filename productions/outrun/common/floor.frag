// A dark mirror, with the grid and the road shining in it.
#include "air.glsl"
#include "lib/hash.glsl"

uniform sampler2D reflection;

const float CELL = 4.0, KERB = 6.0, LANE = 2.2, DASH_SPACING = 16.0;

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

vec3 markings(vec2 at, vec2 blur, float wave) {
    float kerb = abs(at.x) - KERB, glow = 0.03 / (1.0 + 2.0 * kerb * kerb);
    float edges = stripe(kerb, 0.11, blur.x) + 0.3 * stripe(kerb + 0.45, 0.04, blur.x) + glow;
    float dash = (abs(fract(at.y / DASH_SPACING) - 0.5) - 0.33) * DASH_SPACING / blur.y;
    dash = saturate(dash + 0.5) * stripe(abs(at.x) - LANE, 0.07, blur.x) / (1.0 + 0.1 * blur.y);
    return vec3(0.03, 0.75, 1.0) * edges * (2.2 + 3.0 * wave) + vec3(1.5, 1.05, 1.35) * dash;
}

void main() {
    vec3 dir = camera_ray(gl_FragCoord.xy);
    float steep = max(-dir.y, 1e-3), range = max(camera_eye.y, 0.01) / steep;
    vec3 point = camera_eye + dir * range;
    vec2 at = vec2(point.x - bend * point.z * point.z, travel - point.z);
    vec2 blur = fwidth(at) + vec2(0.0, 0.002 * min(story, ROAD)) + 1e-5; // And the shutter's.

    float head = 2.0 * pow(max(story - ROAD + 4.0, 1e-3), 2.6) - 12.0; // Of the growing road.
    float paved = saturate((head + point.z) / blur.y);
    float road = paved * saturate(0.5 - (abs(at.x) - KERB) / blur.x);

    float ripple = sin(at.y * 0.9 + 2.0 * sin(at.x * 0.6 + at.y * 0.23)) * steep / (1.0 + blur.y);
    vec2 uv = gl_FragCoord.xy / resolution + vec2(0.008, 0.005) * ripple;
    vec3 light = textureLod(reflection, uv, 0.0).rgb * mix(0.16, 0.76, square(fourth(1.0 - steep)));
    light = (light + vec3(0.025, 0.021, 0.048) * (0.12 + 0.3 * dawn)) * (1.0 - 0.4 * road);

    // On each beat a wave comes in from the horizon.
    float wave = fract(story + 0.33 * log(range));
    wave = min(10.0 * wave, 1.0) * fourth(1.0 - wave);
    // The rungs would strobe where they race under the eye, and through the lamp's light.
    float racing = ease(8.0, 16.0, story) * ease(18.0, 8.0, range);
    racing = max(racing, ease(ROAD - 28.0, ROAD - 20.0, story)) * (1.0 - paved);
    float grid = ruled(at.x, blur.x) + ruled(at.y, blur.y) * (1.0 - 0.85 * racing);
    grid *= (1.0 - 0.96 * road) / (1.0 + square(range / 200.0));
    grid *= mix(0.4, 1.0, ease(16.0, 30.0, abs(story - ROAD))); // Or it would strobe.
    light += vec3(1.07, 0.027, 0.87) * grid * (1.3 + 0.9 * thump + 3.0 * wave);
    float near = lamp.y * lamp.y / (length_sq(point - lamp.xyz) + 0.01);
    light += AQUA * lamp.w * near * near * 0.012;

    light += paved * markings(at, blur, wave);
    light += road * vec3(1.0, 3.0, 3.0) / (1.0 + square((head + point.z) / (0.05 + blur.y)));

    // The car's shadow, within a fringe of neon.
    float gap = length(max(abs(point.xz - car.xz) - vec2(0.9, 2.0), 0.0));
    float shadow = car.w / (1.0 + car.y * car.y + fourth(1.6 * gap));
    light = (light + vec3(0.2, 0.01, 0.5) * shadow * (0.5 + 0.4 * thump)) * square(1.0 - shadow);
    frag_color = vec4(light, 1.0);
}
