// Follows each pass of a Shadertoy shader. The entry point may be a macro, and may write to any of
// its arguments, so each of them is a variable.
void main() {
    vec4 orrery_result = vec4(0.0);
    vec2 orrery_at = orrery_pixel();
#if defined(ORRERY_SOUND) && defined(ORRERY_OLD_SOUND)
    orrery_result = vec4(mainSound(orrery_seconds()), 0.0, 0.0);
#elif defined(ORRERY_SOUND)
    orrery_result = vec4(mainSound(orrery_sample(), orrery_seconds()), 0.0, 0.0);
#elif defined(ORRERY_CUBE)
    vec3 orrery_origin = vec3(0.0), orrery_direction = orrery_ray();
    mainCubemap(orrery_result, orrery_at, orrery_origin, orrery_direction);
#else
    mainImage(orrery_result, orrery_at);
#endif
    orrery_color = orrery_result;
}
