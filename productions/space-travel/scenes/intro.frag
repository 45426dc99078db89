// A cracktro of 1990: copper bars, a chrome logo that bounces in, and a sine scroller over water.
// Then it turns out to have depth, and the camera leaves through it for the stars.
#include "common/held_pulse.glsl"
#include "common/intro/flight.glsl"
#include "common/intro/lake.glsl"
#include "common/intro/logo.glsl"
#include "common/intro/night.glsl"
#include "common/intro/scroller.glsl"

uniform Text logo = "SPACE\nTRAVEL"; // The chrome letters
uniform Text message = "HELLO, TRAVELLER! WE LEFT 1990 WITH SEVEN COPPER BARS AND A FULL TANK."
                       "      NEXT STOP: THE STARS"; // What the scroller says
uniform float scroll_speed = 3.48; // [0, 12] Letters a beat
uniform float logo_wobble = 0.3;   // [0, 2] How far the logo's rows sway, in font pixels
uniform float copper_speed = 1.0;  // [0, 4] Turns of the bars in eight beats
uniform Notes kick = "kick";       // What flashes the bars

const float IMAGE = 0.55; // How strongly the water shows the logo and the bars.

struct Ray {
    vec3 origin, dir;
    float reach;  // Nothing shows beyond this.
    float spread; // The angle that its pixel takes in.
};

Ray either(bool first, Ray a, Ray b) {
    if (first) return a;
    return b;
}

vec3 over(vec4 front, vec3 behind) { return front.rgb + behind * (1.0 - front.a); }

// The logo along a ray, premultiplied. `screen` becomes what it does to the bars behind it: it
// keeps them in shade, so that it always reads.
vec4 logo_seen(Flight flight, Ray ray, int care, float thump, out Screen screen) {
    vec2 extent = logo_extent(logo);
    float scale = min(0.98 / extent.y, 1.7 * frame_aspect() / extent.x); // Of a font pixel.
    vec3 from = ray.origin - LOGO_PLACE - vec3(0.0, logo_drop(), 0.0);
    float ahead = max(-ray.dir.z, 0.05), range = from.z / ahead;

    vec2 slant = vec2(ray.dir.x, -ray.dir.y) / ahead;
    vec2 point = (vec2(from.x, -from.y) + slant * from.z) / scale;
    point.x += logo_wobble * sin(0.45 * point.y + PI * beat) * (0.6 + 0.4 * thump);
    point.x += range > 0.02 ? 0.0 : 1e3; // Once it is behind the eye, it is gone.
    LogoView view = LogoView(point, slant, abs(range) * ray.spread / scale + 1e-4,
                             5.0 * ease(0.25, 0.9, flight.launch),
                             (fract(beat / 8.0 - 0.7) * 3.4 - 0.8) * extent.x, care);

    vec4 letters = logo_solid(logo, view, flight.bars);
    letters.rgb += logo_glint(logo, point, floor(beat / 2.0), fract(beat / 2.0)) *
                   step(LANDING + 2.0, beat) * ease(0.25, 0.1, flight.launch);
    float shade = 0.8 * ease(7.0, 0.0, logo_clearance(logo, view, point * vec2(1.2, 1.3))) *
                  ease(0.6, 0.1, flight.launch);
    screen = Screen(range, mix(shade, 1.0, letters.a));
    return letters;
}

// The star at the end of the tunnel, which is in the middle of the frame.
vec3 lodestar(Flight flight, vec2 p) {
    float risen = ease(0.55, 1.8, flight.launch);
    vec2 from_star = p / (0.02 + 0.045 * risen);
    float halo = 1.0 / square(1.0 + 0.07 * length_sq(from_star));
    return (vec3(1.0, 1.5, 3.0) * star_glint(from_star) + vec3(0.025, 0.09, 0.38) * halo) * risen;
}

// The slope of the rings that spread over the water from under the logo when it lands.
float landing_rings(Lake lake) {
    float behind = 0.75 * (beat - LANDING) - length(lake.point.xz);
    return sin(16.0 * behind) * saturate(10.0 * behind) * ease(1.3, 0.0, behind) *
           ease(0.3, 0.05, lake.blur) * lake.wet;
}

// The water's own light: the ripples that tilt toward the afterglow lay a glittering path to it.
vec3 glitter(vec3 dir, vec2 slope) {
    float path = 1.0 / square(1.0 + square(dir.x / (0.07 + abs(dir.y))));
    return vec3(0.001, 0.002, 0.012) * max(1.0 + slope.y, 0.0) +
           0.5 * AFTERGLOW * path * square(ease(0.1, 1.1, slope.y));
}

// The scroller rides with the camera, over the water at first, and at last in the tunnel's mouth.
vec4 scroller_seen(Flight flight, vec2 p, vec2 slope) {
    float lifted = ease(0.8, 1.7, flight.launch);
    float shore = max(flight.horizon, -0.72) - 0.05, depth = max(shore - p.y, 0.0);
    float mirrored = saturate(depth / screen_pixel());
    p += vec2(0.05 * slope.x, 1.85 + 0.16 * slope.y) * depth;
    p.y -= mix(shore + 0.17, -0.3, lifted);
    float recession = 1.0 / max(1.0 + 0.3 * flight.orbit * p.x, 0.2);
    vec4 letters = scroller(message, p * recession, screen_pixel() * recession + 0.05 * depth,
                            scroll_speed * (beat - LANDING + 1.0), 0.8 * lifted);
    float dimmed = 0.13 * ease(0.3, 0.0, flight.launch);
    // It makes way while the logo fills the frame.
    float made_way = ease(0.16, 0.3, flight.launch) * ease(1.0, 0.8, flight.launch);
    return mix(letters, vec4(letters.rgb * dimmed, 0.0), mirrored) * (1.0 - made_way);
}

vec3 scene(vec2 pixel) {
    Flight flight = flight_at(32.0 * progress, copper_speed * beat / 8.0);
    vec2 p = screen_point(pixel);
    vec3 dir = flight.basis * normalize(vec3(p, FOCAL));
    float spread = screen_pixel() / FOCAL;

    // The water shows the same night in another direction, so that is evaluated only once.
    Lake lake = lake_seen(flight.eye, dir, spread);
    float rings = landing_rings(lake);
    vec2 slope = ripples(lake, time) + vec2(0.0, 3.0 * rings);
    vec3 bounced = lake_bounce(dir, slope);
    vec3 light = night(bounced, spread, AFTERGLOW, 1.0 - lake.wet, vec4(0.0));
    light += vec3(0.4, 0.9, 2.0) * square(max(rings, 0.0) * rings) * square(0.7 + slope.x);
    vec3 mirroring = lake.mirroring * max(1.0 + 0.55 * slope.y * lake.wet, 0.0);
    light = light * mirroring + glitter(dir, slope) * lake.wet;

    // The ray that leaves the water is made steeper than it would be, to put the logo in it.
    vec3 steep = normalize(bounced * vec3(1.0, 2.0, 1.0));
    Ray mirrored = Ray(lake.point - steep * min(lake.range, 1.0), steep, 1e3, 6.0 * spread);
    Ray direct = Ray(flight.eye, dir, lake.range, spread);

    // A pixel shows the logo or its image, never both: the image fades as the eye leaves the water.
    float thump = held_pulse(kick, 7.0), afloat = ease(0.12, 0.0, flight.launch);
    bool imaged = lake.wet * afloat > 0.0;
    Screen screen = Screen(0.0, 0.0);
    vec4 letters =
        logo_seen(flight, either(imaged, mirrored, direct), imaged ? 0 : quality, thump, screen);
    letters *= imaged ? afloat : 1.0;
    screen.hides *= imaged ? afloat : 1.0;

    // First the bars that the water mirrors, then those before it: none, until they open out.
    bool wet = lake.wet > 0.0, stands = !wet || flight.bars.radius > 0.8;
    for (int leg = wet ? 0 : 1; leg < (stands ? 2 : 1); leg++) {
        Ray ray = either(leg == 0, mirrored, direct);
        float with_logo = imaged == (leg == 0) ? 1.0 : 0.0, before = 0.0;
        vec4 seen = copper_bars(flight.bars, ray.origin, ray.dir, ray.reach, ray.spread,
                                Screen(screen.range, screen.hides * with_logo), before);
        seen.rgb = seen.rgb * (1.0 + 0.7 * thump) + letters.rgb * with_logo * (1.0 - before);
        seen.a = mix(seen.a, 1.0, letters.a * with_logo);
        light = over(leg == 0 ? seen * vec4(mirroring, 1.0) * IMAGE : seen, light);
    }

    light += lodestar(flight, p) * (1.0 - letters.a);
    return over(scroller_seen(flight, p, slope), light);
}
