// What stands above the limb, premultiplied: spicules, flames, and the streamers beyond them.
// Noise that changes quickly round the limb and slowly with height is drawn out into rays, and
// sliding it down makes them flow outward.
#include "flare.glsl"
#include "lib/shape.glsl"
#include "limb.glsl"

uniform sampler2D thread_map;
uniform float surface, corona, reach;

// Radians round the limb: to the root, of its half width, and by which the tip bends.
const vec3 HELMETS[3] = vec3[](vec3(-1.0, 0.36, 0.42), vec3(0.95, 0.3, 0.4), vec3(2.2, 0.4, -0.3));

// Tongues of flame, which curl as they climb.
vec3 flames(vec3 foot, float rise, float flow) {
    vec3 curled = foot + 0.5 * rise * star_churn(foot * 0.8 + 0.8 * flow, 0.3 * time);
    float tongues = volume_noise(curled * 2.9 + 0.8 * flow).x;
    float threads = volume_noise(curled.zxy * 9.0 + 0.3 * tongues + 1.4 * flow).x;
    float unrest = ease(0.25, 0.8, noise_value(foot * 3.3 + 7.0));
    float fuel = max(tongues + 0.55 * (threads - 0.5) + 0.18 * unrest, 0.0);
    float left = exp(-0.5 * rise / (0.008 + 0.115 * fuel * fuel) - 4.5 * rise * rise);
    return star_glow((0.36 + 0.55 * fuel) * left * (1.0 + 0.25 * flare()));
}

// Shaped as in an eclipse: each a dome that is drawn out into a long, curved blade.
vec3 helmet_streamers(float bearing, float rise) {
    float density = 0.0, taper = 0.08 + exp(-1.6 * rise - 1.2 * rise * rise);
    for (int i = 0; i < HELMETS.length(); i++) {
        vec3 helmet = HELMETS[i];
        float spine = helmet.x + helmet.z * rise / (1.0 + 0.4 * rise);
        float across = (bearing - spine) / (helmet.y * taper);
        vec2 uv = vec2(0.16 * rise - 0.02 * time, 0.16 * across + helmet.x);
        float threads = textureLod(thread_map, uv, 1.0).r;
        float blobs = noise_value(vec2(3.5 * rise - 0.7 * time, 2.2 * across + 9.0 * helmet.x));
        density += bell(0.6 * across * across) * (0.1 + 2.6 * threads * threads) *
                   mix(1.0, 2.2 * blobs * blobs, ease(0.0, 0.6, rise));
    }
    // They make way for the great prominence as the camera nears it.
    density *= mix(0.9, 0.3, ease(0.3, 0.7, progress)) / (1.0 + 2.0 * rise + 5.0 * rise * rise);
    return 0.6 * plasma_glow(0.95 * sqrt(density)) + vec3(0.0, 0.015, 0.004) * density;
}

vec3 streamers(Limb limb) {
    float rise = max(limb.height, 0.0) / reach, flow = rise - 0.045 * time;
    float rays = 0.65 * noise_value(limb.foot * 15.0 + 0.8 * flow) +
                 0.35 * noise_value(limb.foot * 47.0 - 1.7 * flow);
    vec3 outer = vec3(0.06, 0.006, 0.002) * (1.0 + 5.0 * rays * rays) /
                 square(1.0 + 4.0 * rise + rise * rise);
    outer += helmet_streamers(limb.bearing, rise);

    // Each flare sends a pulse out along them.
    float pulse = snare * note_pulse(flare_notes, 2.5) *
                  bell(square((rise - 1.4 * flare_age()) / 0.25));
    return flames(limb.foot, rise, flow) + outer * (1.0 + 2.2 * pulse + 0.8 * eruption_flash());
}

// A fringe of jets like burning grass.
vec4 spicules(Limb limb) {
    vec3 foot = limb.foot;
    vec3 root = foot + 0.5 * limb.height * sin(foot.yzx * 47.0 + foot.zxy * 29.0 + 0.4 * time);
    float patches = ease(0.25, 0.85, noise_value(foot * 9.0));
    float tufts = noise_value(root * 60.0 + 0.3 * time);
    float blades = mix(0.5, noise_value(root * 420.0 - 0.9 * time), ease(0.004, 0.001, limb.pixel));
    float top = 0.002 + 0.028 * (0.2 + tufts) * (0.2 + patches) * blades * blades + limb.pixel;
    float cover = ease(top, -0.2 * top, limb.height) * ease(-FRINGE_DEPTH, 0.0, limb.height);
    return vec4(plasma_glow(0.62 + 0.5 * patches + 0.8 * tufts * blades) * surface, 1.0) * cover;
}

void main() {
    Limb limb = limb_under(camera_ray(gl_FragCoord.xy));
    vec4 fringe = spicules(limb);
    float open = (1.0 - limb.disc) * (1.0 - fringe.a);
    frag_color = fringe + vec4(streamers(limb) * corona * open, 0.0);
}
