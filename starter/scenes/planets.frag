// A small sun and its planets over a polished dial, ray traced. It has a camera, so in the editor
// you can fly round it (C) and save poses (F6).
#include "kit/camera.glsl"
#include "lib/color.glsl"
#include "lib/hit.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform float speed = 0.5;                 // [0, 3] Of the innermost orbit
uniform int count = 5;                     // [1, 8] Planets
uniform vec3 sun = vec3(1.0, 0.42, 0.12);  // [color] Its light
uniform Notes kick = "kick";               // What it throbs to

const float DIAL = -0.45, SUN_RADIUS = 0.36, FIRST_ORBIT = 0.8, ORBIT_GAP = 0.42, FAR = 1e3;

// Its place in xyz, and its radius in w.
vec4 planet(int i) {
    float orbit = FIRST_ORBIT + ORBIT_GAP * float(i);
    float radius = 0.17 + 0.07 * sin(2.1 * float(i) + 4.0);
    vec2 place = rotate(vec2(orbit, 0.0), 2.4 * float(i) + speed * time / (orbit * sqrt(orbit)));
    return vec4(place.x, DIAL + radius, place.y, radius);
}

vec3 sunlight() { return sun * (1.0 + 0.6 * note_pulse(kick, 5.0)); }

// What lies along a ray, not counting the dial, and `within` reach. `blur` softens the edges.
vec3 bodies(vec3 from, vec3 ray, float blur, float within, vec3 behind) {
    float miss = length(from + ray * max(-dot(from, ray), 0.0)) / SUN_RADIUS;
    float nearest = within;
    vec3 light = behind;
    for (int i = -1; i < count; i++) {
        vec4 ball = i < 0 ? vec4(0.0, 0.0, 0.0, SUN_RADIUS) : planet(i);
        vec2 hit = hit_sphere(from - ball.xyz, ray, ball.w);
        if (hit.x > hit.y || hit.x < 0.0) continue;
        vec3 point = from + ray * hit.x, normal = (point - ball.xyz) / ball.w;
        float facing = saturate(-dot(normal, ray));
        float marbling = noise_value(vec3(3.0, i < 0 ? 3.0 : 11.0, 3.0) * normal + 0.2 * time);
        vec3 paint = mix(rainbow(0.55 + 0.21 * float(i)), vec3(0.8), 0.5 * marbling);
        float glint = pow(saturate(dot(reflect(ray, normal), -normalize(point))), 40.0);
        vec3 day = paint * saturate(-dot(normal, point)) + 2.0 * glint;
        vec3 lit = 3.0 * sunlight() * day / dot(point, point) +
                   vec3(0.02, 0.07, 0.2) * (paint + square(1.0 - facing)) * (1.0 + normal.y);
        if (i < 0) lit = sunlight() * (0.7 + 4.0 * facing * facing) * (0.4 + marbling);
        float edge = saturate(0.5 * ball.w * facing * facing / (blur * hit.x));
        if (hit.x < nearest) light = mix(light, lit, edge), nearest = hit.x;
    }
    return light + sunlight() * 0.22 / (0.3 + miss * miss * miss);
}

vec3 scene(vec2 pixel) {
    vec3 ray = camera_ray(pixel), eye = camera_eye;
    vec3 night = vec3(0.004, 0.014, 0.045) * exp(-6.0 * abs(ray.y));
    float reach = min((DIAL - eye.y) / min(ray.y, -1e-6), FAR);
    vec3 point = eye + ray * reach;

    // The dial: a groove for each orbit, ticks round the rim, and a pool of shade by each planet.
    float radius = length(point.xz), orbit = (radius - FIRST_ORBIT) / ORBIT_GAP;
    float turn = 72.0 * atan(point.z, point.x + 1e-6) / TAU;
    float blur = fwidth(orbit) + 0.012, rim = float(count) - 0.3;
    float off_groove = abs(orbit - clamp(round(orbit), 0.0, float(count)));
    float groove = saturate(1.0 - off_groove / blur) * 0.03 / blur;
    groove += ease(0.12, 0.0, abs(fract(turn) - 0.5)) * ease(0.2, 0.2 - blur, abs(orbit - rim));
    float shade = 1.0;
    for (int i = 0; i < count; i++) {
        vec4 ball = planet(i);
        vec3 to_sun = -normalize(point);
        float along = max(dot(ball.xyz - point, to_sun), 0.0);
        shade *= ease(0.6, 1.4, distance(point + to_sun * along, ball.xyz) / ball.w);
    }
    vec3 dial = sunlight() * shade * (0.04 + 1.2 * groove) / (0.3 + radius * radius);
    dial += 0.15 * bodies(point, ray * vec3(1.0, -1.0, 1.0), 0.03, FAR, vec3(0.0));
    return bodies(eye, ray, camera_pixel_angle(), reach, night + (reach < FAR ? dial : vec3(0.0)));
}
