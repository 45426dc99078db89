// Three sparks circle and shed glowing ink. As pasted from Shadertoy's Common, Buffer A and Image.
#pragma tab Common
const int SPARKS = 3;

vec2 centred(vec2 pixel, vec2 size) { return (2.0 * pixel - size) / size.y; }

// It has no divergence, being the curl of a sum of waves, so the ink folds and never pools.
vec2 flow(vec2 p, float seconds) {
    vec2 velocity = vec2(0.0), wave = vec2(2.3, 0.9);
    for (int i = 0; i < 5; i++) {
        velocity += vec2(wave.y, -wave.x) * cos(dot(wave, p) + 0.4 * seconds + float(i * i)) /
                    pow(length(wave), 1.5);
        wave = mat2(-0.74, 0.68, -0.68, -0.74) * wave * 1.75;
    }
    return velocity;
}

#pragma tab BufferA iChannel0=BufferA
// Red is the ink, which lingers, and green its heat, which does not.
void mainImage(out vec4 color, in vec2 pixel) {
    vec2 p = centred(pixel, iResolution.xy);
    vec2 drift = 0.2 * flow(p, iTime) * smoothstep(0.35, 0.8, length(p)) + 0.17 * p;
    vec2 from = pixel - 0.5 * iResolution.y * iTimeDelta * drift;
    color = texture(iChannel0, from / iResolution.xy) * vec4(0.9955, 0.965, 0.0, 0.0);

    float off_ring = (length(p) - 0.58) / 0.008, angle = atan(p.y, p.x + 1e-9);
    float sparks = pow(0.5 + 0.499 * cos(float(SPARKS) * angle - 4.0 * iTime), 10.0);
    float threads = 0.55 + 0.45 * sin(41.0 * angle + 3.0 * sin(17.0 * angle));
    color.rg += exp(-off_ring * off_ring) * (0.01 + sparks * threads) * vec2(0.3, 0.5);
}

#pragma tab Image iChannel0=BufferA
void mainImage(out vec4 color, in vec2 pixel) {
    vec2 ink = texture(iChannel0, pixel / iResolution.xy).rg;
    vec3 light = ink.r * ink.r * vec3(0.1, 0.45, 0.8) + ink.r * vec3(0.005, 0.03, 0.09) +
                 ink.g * vec3(2.2, 0.6, 0.05);
    color = vec4(pow(1.0 - exp(-light - vec3(0.0, 0.0005, 0.002)), vec3(1.0 / 2.2)), 1.0);
}
