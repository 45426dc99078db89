#include <orrery/curve.h>

#include <assert.h>

static vec3s chord_slope(const spline_key *keys, int first) {
    const spline_key *a = &keys[first], *b = a + 1;
    return glms_vec3_divs(glms_vec3_sub(b->value, a->value), b->at - a->at);
}

static vec3s key_slope(const spline_key *keys, int count, int i) {
    if (i == 0 || i == count - 1) return chord_slope(keys, i ? i - 1 : 0);
    float share = (keys[i].at - keys[i - 1].at) / (keys[i + 1].at - keys[i - 1].at);
    return glms_vec3_lerp(chord_slope(keys, i - 1), chord_slope(keys, i), share);
}

static vec3s evaluate(const spline_key *keys, int count, float at, vec3s *velocity) {
    assert(count >= 2);
    int i = 0;
    while (i < count - 2 && at >= keys[i + 1].at) i++;
    float span = keys[i + 1].at - keys[i].at, t = saturate((at - keys[i].at) / span);
    vec3s from = key_slope(keys, count, i), to = key_slope(keys, count, i + 1);
    vec3s chord = chord_slope(keys, i), value;
    for (int axis = 0; axis < 3; axis++) {
        float linear = from.raw[axis];
        float square = 3 * chord.raw[axis] - 2 * linear - to.raw[axis];
        float cube = linear + to.raw[axis] - 2 * chord.raw[axis];
        value.raw[axis] = keys[i].value.raw[axis] + span * t * (linear + t * (square + t * cube));
        velocity->raw[axis] = linear + t * (2 * square + 3 * t * cube);
    }
    return vec3_along(value, *velocity, at - clamp(at, keys[0].at, keys[count - 1].at));
}

vec3s spline_at(const spline_key *keys, int count, float at) {
    vec3s velocity;
    return evaluate(keys, count, at, &velocity);
}

vec3s spline_velocity(const spline_key *keys, int count, float at) {
    vec3s velocity;
    evaluate(keys, count, at, &velocity);
    return velocity;
}

// Speed is linear between the table's entries, so the trapezium rule is its exact integral.
speed_curve speed_curve_from(float (*speed)(float progress, const void *user), const void *user) {
    speed_curve curve = {.speed = {speed(0, user)}};
    for (int i = 1; i <= SPEED_CURVE_STEPS; i++) {
        curve.speed[i] = speed((float)i / SPEED_CURVE_STEPS, user);
        curve.travel[i] =
            curve.travel[i - 1] + (curve.speed[i - 1] + curve.speed[i]) / (2 * SPEED_CURVE_STEPS);
    }
    return curve;
}

float speed_curve_speed(const speed_curve *curve, float progress) {
    float x = saturate(progress) * SPEED_CURVE_STEPS;
    int i = min_int((int)x, SPEED_CURVE_STEPS - 1);
    return mix(curve->speed[i], curve->speed[i + 1], x - (float)i);
}

float speed_curve_travel(const speed_curve *curve, float progress) {
    int i = (int)(saturate(progress) * SPEED_CURVE_STEPS);
    float mean_speed = (curve->speed[i] + speed_curve_speed(curve, progress)) / 2;
    return curve->travel[i] + mean_speed * (progress - (float)i / SPEED_CURVE_STEPS);
}
