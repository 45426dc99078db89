// Both pictures burn out to white, and the cut hides at the peak. The peak comes early, so that it
// is felt on the beat on which the row begins.
const float CUT = 0.12;

vec3 transition(vec2 pixel) {
    float nearness = progress < CUT ? progress / CUT : (1.0 - progress) / (1.0 - CUT);
    float flash = nearness * nearness * nearness;
    vec3 picture = progress < CUT ? outgoing_at(pixel) : incoming_at(pixel);
    // Overexposure keeps the picture's shapes for longest; the veil takes the blacks last.
    vec2 p = screen_point(pixel);
    vec3 veil = vec3(4.0, 4.3, 5.0) * flash * flash / (1.0 + 0.4 * dot(p, p));
    return picture * (1.0 + 7.0 * flash) + veil;
}
