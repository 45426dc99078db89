// What may go into a packed page, and what packing says.
"use strict";
const assert = require("assert");
const { spawnSync } = require("child_process");
const fs = require("fs");
const { test, orrery, tryOrrery, sleep } = require("./browser");
const { readPng, ssim } = require("./pictures");
const { openPlayer, begin, listen } = require("./player");

/** @typedef {import("./browser").Page} Page */
/** @typedef {import("./browser").Test} Test */

const RATE = 48000;
const MAIN_IMAGE = "void mainImage(out vec4 o, in vec2 p)";

/** @param {Test} t @param {string} production @param {string[]} more */
function pack(t, production, ...more) {
    orrery("pack", production, "--target", "web", "-o", t.path("demo.html"), ...more);
    return openPlayer(t, { width: 320, height: 180 }, t.path("demo.html"));
}

/** @param {Test} t @param {Page} page @param {number} seconds @param {string[]} production */
async function looksAsInTheTool(t, page, seconds, ...production) {
    orrery(...production, "--capture", t.path("tool.png"), "--size", "96x54",
        "--time", `${seconds}`);
    const data = await page.evaluate(
        `o.capture({ seconds: ${seconds}, width: 96, height: 54 }).then(({ data }) => [...data])`);
    const likeness = ssim(readPng(t.path("tool.png")), { width: 96, height: 54, data });
    assert(likeness > 0.95, `at ${seconds} s the SSIM is ${likeness}`);
}

/**
 * Plays from one second in, and finds what is heard in the tool's own rendering.
 * @param {Test} t @param {Page} page @param {number} decibels How far down the error must be.
 * @param {string[]} production
 */
async function soundsAsInTheTool(t, page, decibels, ...production) {
    orrery("render", ...production, "-o", t.path("tool.wav"), "--to", "4");
    const raw = spawnSync("ffmpeg", ["-i", t.path("tool.wav"), "-af", "pan=mono|c0=c0",
        "-f", "f32le", "-"], { maxBuffer: 1 << 24 }).stdout;
    const song = new Float32Array(new Uint8Array(raw).buffer);
    await page.evaluate("o.loop(1, 3.5); o.seek(1)");
    await page.press(" ");
    await page.waitFor("!!self.ears");
    let best = 0;
    for (let tries = 0; tries < 20 && best < decibels; tries++, await sleep(100)) {
        const { left, clock } = await listen(page), heard = left.slice(-512);
        const power = heard.reduce((sum, sample) => sum + sample ** 2, 0);
        for (let end = Math.round((clock - 0.1) * RATE); end < (clock + 0.1) * RATE; end++) {
            const there = song.subarray(end - heard.length, end);
            const error = heard.reduce((sum, sample, i) => sum + (sample - there[i]) ** 2, 0);
            best = Math.max(best, 10 * Math.log10(power / error) || 0);
        }
    }
    assert(best >= decibels, `the error is only ${best} dB down`);
}

test("a stretched score, and a scene in C that --native allows", async (t) => {
    orrery("new", t.path("demo"));
    fs.rmSync(t.path("demo/camera.keys"));
    t.write("demo/demo.timeline",
        "music = song.score\nstretch = 2\ntint 8\naurora 8 crossfade 2\n");
    t.write("demo/scenes/tint/paint.frag",
        "uniform float red;\nvec3 scene(vec2 pixel) { return vec3(red, pixel / 99.0); }\n");
    t.write("demo/scenes/tint/tint.c", `#include <orrery/scene.h>
        static void load(void *state, scene_loader *load) {
            *(gfx_program *)state = scene_program(load, "scenes/tint/paint.frag");
        }
        static void draw(const void *state, const scene_frame *f) {
            scene_pass(f, &(gfx_pass_desc){.program = *(const gfx_program *)state,
                                           .inputs = GFX_INPUTS(gfx_float("red", f->progress))});
        }
        const scene_desc scene_tint = {
            .name = "tint", .state_size = sizeof(gfx_program), .load = load, .draw = draw};\n`);
    const refused = tryOrrery("pack", t.path("demo"), "--target", "web", "-o", t.path("demo.html"));
    assert.match(refused.stderr, /--native/);

    const page = await pack(t, t.path("demo"), "--native");
    await looksAsInTheTool(t, page, 3, t.path("demo"), "--native");
    await looksAsInTheTool(t, page, 14, t.path("demo"), "--native"); // It listens to the song.
    await soundsAsInTheTool(t, page, 40, t.path("demo"), "--native");
});

// A recording travels just as a module does, as Vorbis.
test("a module, an image, and a Shadertoy export that reads its last frame", async (t) => {
    orrery("render", "megademo", "-o", t.path("song.mod"));
    orrery("megademo", "--capture", t.path("picture.png"), "--time", "9", "--size", "64x36");
    const buffer = { channel: 0, id: "A", type: "buffer" };
    t.write("scenes/toy.json", JSON.stringify({ renderpass: [
        { type: "buffer", inputs: [buffer], outputs: [{ id: "A" }],
            code: `${MAIN_IMAGE} { o = texelFetch(iChannel0, ivec2(p), 0) + p.xyxy / 9000.0; }` },
        { type: "image", inputs: [buffer], outputs: [],
            code: `${MAIN_IMAGE} { o = texelFetch(iChannel0, ivec2(p), 0); }` },
    ] }));
    t.write("demo.timeline", "music = song.mod\ntoy 16\n+ image 2 file=picture.png\n");
    const page = await pack(t, t.folder);
    for (const seconds of [0.5, 2.5, 1.5]) await looksAsInTheTool(t, page, seconds, t.folder);
    await soundsAsInTheTool(t, page, 20, t.folder);
});

test("a Sound pass", async (t) => {
    const toy = t.write("toy.json", JSON.stringify({ renderpass: [
        { type: "image", inputs: [], outputs: [], code: `${MAIN_IMAGE} { o = vec4(0.5); }` },
        { type: "sound", inputs: [], outputs: [], code: "vec2 mainSound(int i, float time) " +
            "{ return vec2(0.4 * sin(700.0 * time * time)); }" },
    ] }));
    await soundsAsInTheTool(t, await pack(t, toy), 20, toy);
});

test("a lone shader plays silently, packs to the same bytes, and obeys --limit", async (t) => {
    const shader = t.write("lone.json", JSON.stringify({ renderpass: [
        { type: "image", inputs: [{ channel: 0, id: "M", type: "mic" }], outputs: [],
            code: `${MAIN_IMAGE} { o = texture(iChannel0, p / iResolution.xy); }` },
    ] }));
    const page = await pack(t, shader);
    await looksAsInTheTool(t, page, 1.02, shader);
    await begin(page);
    await page.waitFor("o.seconds > 0.2 && !self.ears && document.getElementById('mute').hidden");
    await page.close();

    const first = fs.readFileSync(t.path("demo.html")), again = t.write("again.html", "earlier");
    const packWithin = (/** @type {number} */ limit) =>
        tryOrrery("pack", shader, "--target", "web", "-o", again, "--limit", `${limit}`);
    const over = packWithin(first.length - 1);
    assert.equal(over.status, 1);
    assert.match(over.stderr, / 1 over --limit/);
    assert.equal(fs.readFileSync(again, "utf8"), "earlier");

    const breakdown = packWithin(first.length).stdout;
    assert(first.equals(fs.readFileSync(again)), "the second file differs");
    for (const part of ["poster", "WebAssembly", "shaders", "player"])
        assert(breakdown.includes(part));
    const sizes = breakdown.match(/\d+$/gm).map(Number);
    assert.equal(sizes.pop(), first.length);
    assert.equal(sizes.reduce((/** @type {number} */ a, /** @type {number} */ b) => a + b),
        first.length);
});

test("without Emscripten, packing names the package", async (t) => {
    const shader = t.write("grey.frag", "vec3 scene(vec2 pixel) { return vec3(0.2); }\n");
    const { PATH } = process.env;
    const glslang = spawnSync("which", ["glslangValidator"], { encoding: "utf8" }).stdout.trim();
    fs.symlinkSync(glslang, t.path("glslangValidator"));
    process.env.PATH = t.folder;
    const run = tryOrrery("pack", shader, "--target", "web", "-o", t.path("demo.html"));
    process.env.PATH = PATH;
    assert.equal(run.status, 1);
    assert.match(run.stderr, /install emscripten/);
});
