// A shader that WebGL2 cannot run fails the pack, with its file and line, before anything is built.
"use strict";
const assert = require("assert");
const fs = require("fs");
const { test, tryOrrery } = require("./browser");

const SAMPLERS = Array.from({ length: 17 }, (_, i) => `t${i}`);

/** Each is valid on the desktop, and at fault on its last line. */
const FAULTS = [
    ["which wants 1.0", "\nvec3 scene(vec2 p) { return vec3(p.x + 1); }"],
    ["needs an if", "struct Hit { float at; };\nvec3 scene(vec2 p) {\n" +
        "Hit a = Hit(p.x), b = Hit(p.y); return vec3((p.x < 1.0 ? a : b).at); }"],
    ["needs two statements", "void f() {}\nvec3 scene(vec2 p) { f(), f(); return vec3(1.0); }"],
    ["reserves names", "vec3 scene(vec2 p) {\nfloat a__b = 1.0; return vec3(a__b); }"],
    ["more than 16 textures", `#version 410\nout vec4 o;\nuniform sampler3D ${SAMPLERS};` +
        `void main() { o = ${SAMPLERS.map((name) => `texture(${name}, vec3(0))`).join("+")}; }`],
    ["has no imageAtomicAdd", "#version 420\nuniform sampler1D texFFT; out vec4 o;\n" +
        "layout(r32ui) uniform coherent uimage2D[3] computeTex;\n" +
        "void main() { o = vec4(imageAtomicAdd(computeTex[0], ivec2(0), 1)); }"],
];

for (const [words, source] of FAULTS) {
    test(`the pack says "${words}"`, async (t) => {
        const shader = t.write("a.frag", source), page = t.path("a.html");
        const { status, stderr } = tryOrrery("pack", shader, "--target", "web", "-o", page);
        const place = `a.frag:${source.split("\n").length}: this will not run on the web: `;
        assert(status === 1 && stderr.includes(place) && stderr.includes(words), stderr);
        assert(!fs.existsSync(page));
    });
}
