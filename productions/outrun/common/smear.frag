// Draws the reflection out into upright streaks, as a wet floor does.
uniform sampler2D sharp;

vec3 scene(vec2 pixel) {
    vec3 sum = vec3(0.0);
    for (int i = -2; i <= 2; i++)
        sum += textureLod(sharp, pixel / resolution + vec2(0.0, 0.003 * float(i)), 0.0).rgb * float(3 - abs(i));
    return sum / 9.0;
}
