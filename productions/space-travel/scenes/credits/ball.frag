// A traced ball of tinted metal under clear lacquer. It mirrors the studio and its neighbours.
#include "ball.glsl"
#include "lib/lighting.glsl"
#include "studio.glsl"

flat in int ball_index;

vec3 lacquer(vec3 tint, vec3 normal, vec3 dir, vec3 mirrored) {
    vec3 coat = fresnel(Material(tint, 0.0, 0.0), -dot(normal, dir));
    // Light that enters the lacquer on the lit side glows out of the other.
    float glow = 0.22 * square(saturate(-dot(normal, KEY) + 0.45));
    return mirrored * mix(0.3 * tint, vec3(0.6), coat) + tint * (studio_diffuse(normal) + glow);
}

void main() {
    Ball ball = ball_fetch(ball_index, 0);
    vec3 flip = vec3(1.0, side, 1.0), dir = camera_ray(gl_FragCoord.xy) * flip;
    vec3 to_centre = ball.centre - camera_eye * flip;
    float along = dot(to_centre, dir), blur = along * camera_pixel_angle() + 2.0 * ball_blur(ball);
    vec3 miss = dir * along - to_centre;
    float cover = saturate((ball.radius - length(miss)) / blur + 0.5);
    float inside = sqrt(max(square(ball.radius) - length_sq(miss), 0.0));
    vec3 normal = normalize(miss - dir * inside), p = ball.centre + ball.radius * normal;
    vec3 bounced = reflect(dir, normal);
    // The angle of the studio that one pixel of the ball takes in.
    float spread = min(0.015 + 1.3 * blur / (inside + 0.5 * blur), 0.8);

    vec3 mirrored = studio(bounced, spread);
    float open = 1.0;
    for (int slot = NEIGHBOURS; slot > 0; slot--) {
        Ball other = ball_fetch(ball_index, slot);
        vec3 to = other.centre - p;
        float range = max(length(to), other.radius + 1e-3), ahead = dot(to, bounced);
        vec3 off = (bounced * ahead - to) / (other.radius + 1e-4);
        float seen = ease(1.0, -1.0, (length(off) - 1.0) * other.radius / (spread * range));
        vec3 face = normalize(off - bounced * sqrt(max(1.0 - length_sq(off), 1e-3)));
        float spark = ease(0.92, 0.98, dot(face, normalize(KEY - 0.99 * bounced)));
        vec3 image = other.tint * (0.08 + 2.6 * studio_diffuse(face)) + 2.5 * spark;
        mirrored = mix(mirrored, image, seen * other.level * step(0.0, ahead));
        float hidden = saturate(dot(normal, to) / range) * square(other.radius / range);
        open *= 1.0 - other.level * hidden;
    }
    vec3 light = lacquer(ball.tint, normal, dir, mirrored) * mix(0.1, 1.0, open);
    light *= mix(0.35, 1.0, ease(-0.9, 0.1, ball.centre.z)); // The lamps fall off upstage.
    light += ball.tint * ball.tint * ball.level * 1.6 * square(square(inside / ball.radius));
    // A dazzling pixel on the outline would stay jagged, however little of it is covered.
    light /= 1.0 + 3.0 * (1.0 - cover) * max(light.r, max(light.g, light.b));

    float shown = side > 0.0 ? 1.0 : 0.42 * exp(-0.75 * p.y);
    frag_color = vec4(light * shown, side > 0.0 ? 1.0 : 0.6) * cover * step(0.0, p.y);
    // The soft edge must not hide what is drawn after it.
    float z = (along - inside) * dot(dir * flip, camera_basis[2]);
    gl_FragDepth = camera_depth(z + (cover < 1.0 ? 0.5 * ball.radius : 0.0));
    if (cover <= 0.0) discard;
}
