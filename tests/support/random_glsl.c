#include "random_glsl.h"

#include <orrery/noise.h>
#include <string.h>

typedef struct {
    arena *memory;
    uint32_t state;
    LIST(char) text;
} writer;

// Each is a float, and a global unless a local hides it.
static const char *const names[] = {"a", "b", "A", "xy", "length2", "wide"};

// `$` and a letter stand for one of that letter's rules, the first of which end the recursion.
typedef struct {
    char letter;
    int endings;
    const char *rules[32];
} symbol;

// Numbers stay small multiples of a power of two, so that a driver may regroup them as it likes.
// clang-format off
static const symbol grammar[] = {
    {'n', 7, {"1.0", "2.", "0.50", "3.0e0", "25e-2", "4.f", "0.0"}},
    // Floats, with no effects.
    {'f', 6, {"$v", "$v", "$v", "$n", "SIZE", "floor(gl_FragCoord.x)", "$f + $f", "$f - $f",
              "$f - ($f - $f)", "($f + $f) * $n", "$f / 2.0", "- $f", "- -$v", "($c ? $f : $f)",
              "float($i)", "TWICE($f)", "SUM($f, SUM($f, $f))", "(vec2($f, $f) * 2.0).t",
              "Pair($f, vec2($f)).x", "Pair($f, vec2($f, $f)).rest.g", "calm($f)",
              "calm(vec2($f, $f))", "max($f, $f)", "float[]($f, $f)[$i & 1]", "peek()",
              "rare($f, $v)", "vec3(-0.0, 1.0, -2.0)[($i) & 1]"}},
    {'i', 3, {"3", "0xE", "int($v)", "$i + $i", "($i ^ $i)", "(($i & 7) << 1)", "~$i", "$i * 2",
              "($i | $i & $i)", "(($i | $i) & $i)", "$i - ($i - $i)", "($i & 63) / 2"}},
    {'c', 2, {"$v < $v", "$v == $n", "$f >= $f", "$c && $c", "($c || $c) && $c", "!($c)",
              "$c ^^ $c", "($i) != ($i)", "($c) == ($c)", "(($c ? $c : $c) ? $c : $c)"}},
    // Statements.
    {'s', 8, {"$v = KEEP($f);", "$v += KEEP($f);", "$v++;", "bump($v);", "note($f);", "note($f);",
              "note(stir());", "$v = $v = KEEP($f), note($f);", "{ $d }", "{ $d }", "if ($c) $s",
              "if ($c) { $s } else $s", "if ($c) $s else { $d }",
              "for (int i = 0, k = 2; i < k; i++, note($v)) { $d }", "do $s while (false);",
              "switch ($i & 1) { case 0: $s default: { $d } }", "{ $s $s }",
              "{\n#if $p\n$s\n#elif $p\n$s\n#else\n$s\n#endif\n}"}},
    {'p', 4, {"1", "0", "defined TWICE", "defined(NOTHING)", "$p && $p", "!($p)", "$p + $p > 1",
              "($p || $p) * 2 == 2"}},
    // The inside of a block. `@` is the same name throughout a rule.
    {'d', 1, {"float @ = KEEP($f); $s", "float @ = KEEP($f); $s note(@);",
              "float once = $f; $s note(once - $f);",
              "float once = $f; $v = KEEP($f * 2.0 + once);",
              "float once = $f, twice = once + $f; $s if (twice > $f) $s",
              "float once = stir(); $s note(once);", "float once = peek(); $s note(2.0 * once);",
              "const float fixed_one = $n; $s note(fixed_one); note(fixed_one * $v);",
              "int whole = $i; $s note(float(whole * 2));", "bool test = $c; $s if (test) $s",
              "Pair pair = Pair($f, vec2($f)); $s note(pair.rest.x);",
              "vec2 both = vec2($f, $f); both.y++; note(both.y);",
              "float once = $f; for (int i = 0; i < 2; i++) { $s note(once); }"}},
};
// clang-format on

static int pick(writer *w, int count) {
    w->state = hash_pcg(w->state + 1);
    return (int)(w->state % (uint32_t)count);
}

static void write(writer *w, const char *rule, int depth) {
    const char *own = names[pick(w, COUNT_OF(names))];
    for (; *rule; rule++) {
        if (*rule == '@') {
            write(w, own, 0);
        } else if (*rule != '$') {
            *LIST_PUSH(w->memory, w->text) = *rule;
        } else if (*++rule == 'v') {
            write(w, names[pick(w, COUNT_OF(names))], 0);
        } else {
            const symbol *s = grammar;
            while (s->letter != *rule) s++;
            int count = s->endings;
            while (depth > 0 && s->rules[count]) count++;
            write(w, s->rules[pick(w, count)], depth - 1);
        }
    }
}

const char *random_glsl(arena *memory, uint32_t family, uint32_t seed) {
    writer w = {.memory = memory, .state = hash_pcg(seed)};
    write(&w,
          "precision highp float; precision highp int;\n"
          "#define TWICE(a) ((a) + (a))\n#define SUM(a, b) a + b\n"
          "#define KEEP(x) floor(clamp(x, -64.0, 64.0))\n"
          "struct Pair { float x; vec2 rest; };\n"
          "float a = $n, b = $n, A = $n, xy = $n, length2 = $n, wide = $n;\n"
          "const float SIZE = $n; uint trace = 1u; out vec4 color;\n"
          "void note(float x) { trace = trace * 31u + uint(int(x * 4.0)); }\n"
          "float rare(float a, float wide) { return wide - a + wide - SIZE; }\n"
          "void bump(inout float x) { x += 1.0; } float stir() { return ++$v; }\n"
          "float calm(float x) { return x - $n; } float calm(in vec2 x) { return x.y - x.x; }\n",
          0);
    write(&w, pick(&w, 2) ? "float peek() { return $v; }" : "float peek() { return $n; }", 0);
    w.state = hash_pcg(~family);
    write(&w, "\nvoid library(float b) { { $d } { $d } { $d } }\n", 3);
    w.state = hash_pcg(seed + 1);
    write(&w,
          "void main() { { $d } library($f); { $d } $s { $d } note(a + b + A);\n"
          "color = vec4(trace & 0xFFFFu, trace >> 16, xy, wide); }\n",
          4);
    return arena_string(memory, w.text.items, (size_t)w.text.count);
}
