// Likeness of `high` and `low` to `film`: structural similarity (Wang, Bovik, Sheikh and
// Simoncelli, 2004) over 8x8 windows 4 pixels apart, averaged over red, green and blue.
//
// Black sky is always alike, so this also finds the worst tile that has light in it. The picture
// shows that tile at `film` and then as judged: for `high` on top, and for `low` below.
#include "judge.h"

#include <stdio.h>
#include <string.h>

enum { WINDOW = 8, STRIDE = 4, TILE = 64, ZOOM = 5, LIT = 24, DEFAULT_FRAMES = 5 };

typedef struct {
    double similarity, brightness;
} window_score;

static window_score score_window(const picture *a, const picture *b, int left, int top) {
    const double count = WINDOW * WINDOW, c1 = pow(0.01 * 255, 2), c2 = pow(0.03 * 255, 2);
    window_score score = {0};
    for (int channel = 0; channel < 3; channel++) {
        int sum_a = 0, sum_b = 0, squares = 0, products = 0;
        for (int i = 0; i < WINDOW * WINDOW; i++) {
            int p = picture_pixel(a, left + i % WINDOW, top + i / WINDOW)[channel];
            int q = picture_pixel(b, left + i % WINDOW, top + i / WINDOW)[channel];
            sum_a += p, sum_b += q, squares += p * p + q * q, products += p * q;
        }
        double mean_a = sum_a / count, mean_b = sum_b / count;
        double means = mean_a * mean_a + mean_b * mean_b;
        double covariance = products / count - mean_a * mean_b, variances = squares / count - means;
        score.similarity += (2 * mean_a * mean_b + c1) * (2 * covariance + c2) /
                            ((means + c1) * (variances + c2)) / 3;
        score.brightness += mean_a / 3;
    }
    return score;
}

static window_score score_area(const picture *a, const picture *b, gfx_rect area) {
    window_score sum = {0};
    int count = 0;
    for (int y = area.y; y + WINDOW <= area.y + area.height; y += STRIDE)
        for (int x = area.x; x + WINDOW <= area.x + area.width; x += STRIDE, count++) {
            window_score one = score_window(a, b, x, y);
            sum.similarity += one.similarity;
            sum.brightness += one.brightness;
        }
    return (window_score){sum.similarity / count, sum.brightness / count};
}

static void enlarge(picture *whole, const picture *from, gfx_rect tile, int column, int line) {
    for (int y = 0; y < TILE * ZOOM; y++)
        for (int x = 0; x < TILE * ZOOM; x++)
            memcpy(picture_pixel(whole, column * TILE * ZOOM + x, line * TILE * ZOOM + y),
                   picture_pixel(from, tile.x + x / ZOOM, tile.y + y / ZOOM), 3);
}

typedef struct {
    double mean, least, least_at, tile;
} verdict;

static void compare(const picture *film, const picture *judged, double seconds, int line,
                    verdict *v, picture *worst) {
    double whole = score_area(film, judged, (gfx_rect){0, 0, film->width, film->height}).similarity;
    v->mean += whole;
    if (whole < v->least) v->least = whole, v->least_at = seconds;
    for (gfx_rect tile = {0, 0, TILE, TILE}; tile.y + TILE <= film->height; tile.y += TILE)
        for (tile.x = 0; tile.x + TILE <= film->width; tile.x += TILE) {
            window_score score = score_area(film, judged, tile);
            if (score.brightness < LIT || score.similarity >= v->tile) continue;
            v->tile = score.similarity;
            enlarge(worst, film, tile, 0, line);
            enlarge(worst, judged, tile, 1, line);
        }
}

bool judge_likeness(studio *s, const production_row *row, const options *o, arena *memory,
                    picture *worst, error *err) {
    static const char *const names[] = {"high", "low"};
    int frames = o->frames ? o->frames : DEFAULT_FRAMES;
    verdict verdicts[2] = {{.least = 2, .tile = 1}, {.least = 2, .tile = 1}};
    *worst = picture_filled(memory, 2 * TILE * ZOOM, 2 * TILE * ZOOM, 0);
    demo_request request = {.width = o->width, .height = o->height, .alone = true};
    for (int i = 0; i < frames; i++) {
        picture shots[3];
        request.seconds = row->start + row->duration * (i + 0.5) / frames;
        for (request.quality = QUALITY_LOW; request.quality <= QUALITY_FILM; request.quality++)
            if (!studio_capture(s, &request, memory, &shots[request.quality], err)) return false;
        for (int line = 0; line < 2; line++)
            compare(&shots[QUALITY_FILM], &shots[QUALITY_HIGH - line], request.seconds, line,
                    &verdicts[line], worst);
    }
    printf("%-12s", row->label);
    for (const verdict *v = verdicts; v < verdicts + 2; v++)
        printf("  %s: mean %.4f, least %.4f at %6.2f s, tile %.2f", names[v - verdicts],
               v->mean / frames, v->least, v->least_at, v->tile);
    puts("");
    return true;
}
