// One picture fades into the other.
vec3 transition(vec2 pixel) {
    return mix(outgoing_at(pixel), incoming_at(pixel), smoothstep(0.0, 1.0, progress));
}
