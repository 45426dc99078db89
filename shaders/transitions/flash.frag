// Both pictures burn out to white, and the cut hides at the peak. The peak comes early, so that it
// is felt on the beat on which the row begins.
const float CUT = 0.12;

vec3 transition(vec2 pixel) {
    float nearness = progress < CUT ? progress / CUT : (1.0 - progress) / (1.0 - CUT);
    float flash = nearness * nearness * nearness;
    vec3 picture = progress < CUT ? outgoing_at(pixel) : incoming_at(pixel);
    // Overexposure keeps the picture's shapes. The veil takes the blacks, and draws in to a blue core
    // as it fades, since an even one would pass through grey.
    vec2 p = screen_point(pixel);
    float reach = 0.05 + 5.0 * flash * flash;
    vec3 veil = vec3(3.0, 4.0, 6.5) * flash * flash * exp(-dot(p, p) / (reach * vec3(0.7, 1.0, 1.7)));
    return picture * (1.0 + 7.0 * flash) + veil;
}
