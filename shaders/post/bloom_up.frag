// Blends a level of the bloom pyramid into the next finer one, through a tent of four taps.
uniform sampler2D coarser;
uniform float share; // Of the result that comes from the coarser level.

vec3 tap(vec2 pixel) { return textureLod(coarser, pixel / resolution, 0.0).rgb; }

vec4 scene(vec2 pixel) {
    const vec2 CORNER = vec2(1.0, -1.0);
    vec3 sum = tap(pixel + CORNER.xx) + tap(pixel + CORNER.xy) + tap(pixel + CORNER.yx) +
               tap(pixel + CORNER.yy);
    return vec4(sum / 4.0, 1.0) * share;
}
