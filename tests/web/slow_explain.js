// The making-of, used as a reader uses it. Pictures are judged from screenshots, and each scene is
// made of pure colours, so that what it should show follows from its source.
"use strict";
const assert = require("assert");
const fs = require("fs");
const http = require("http");
const path = require("path");
const { test, openPage, orrery, sleep } = require("./browser");
const { readPng } = require("./pictures");
const { openPlayer, begin, listen } = require("./player");

/** @typedef {import("./browser").Page} Page @typedef {import("./browser").Test} Test */

const TRICK = "</script><img src=x onerror=window.tricked=1>";

const LAMP = `// A lamp ${TRICK}
#include "tint.glsl"
#include "kit/noise_volume.glsl"
uniform float blue = 0.0; // [0, 1] How blue ${TRICK}

vec3 scene(vec2 pixel) {
    if (pixel.x < 1.0) return vec3(volume_noise(vec3(0.5)).x);
    return vec3(time < 2.0, time >= 2.0, blue) * TINT;
}
`;

const NOTES = `# Lamp ${TRICK}

![](#cover:1)

First ${TRICK}

[Blue](#set:blue=1), [later](#at:3), [bare](#pass:lamp.frag), [tint](#source:tint.glsl),
[engine](#source:engine/demo.c), [sly](javascript:window.tricked=1) ${TRICK}

<script>window.tricked = 1</script>

![Cyan " onload="window.tricked=1](#at:3&set:blue=1)

- [Early](#at:1&set:blue=0.9&post.bloom=0)
- In [lamp.frag](#at:3&source:lamp.frag), change \`time < 2.0\` to \`true\`,
  but not \`time\` to \`1\`.
- In [tint.glsl](#source:tint.glsl), set \`TINT\` to \`vec3(1, 0, 1)\`.
`;

// White, until its words are longer than three letters.
const VEIL = `uniform float red = 1.0; // [0, 1]
uniform Text words = "a";
vec4 scene(vec2 pixel) { return vec4(red, textureSize(words, 0).x <= 3, 1.0, 1.0); }`;

// Its buffer counts steps, and its picture is blue from the thirtieth on.
const BUFFER = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0.5)) + 1.0; }";
const IMAGE = "void mainImage(out vec4 c, vec2 p) {\n" +
    "    c = vec4(0, 0, texture(iChannel0, vec2(0.5)).r > 30.0, 1);\n}";

/** @param {Test} t */
function writeProduction(t) {
    // Where the veil covers it, the lamp's own pass differs from the finished picture.
    t.write("demo/demo.timeline", `title = "${TRICK}"
music = song.score
lamp 8 post.bloom=0 post.grain=0
+ veil 1 at=7
toy 2`);
    t.write("demo/song.score", fs.readFileSync(path.join(__dirname, "../../starter/song.score")));
    t.write("demo/scenes/lamp.frag", LAMP);
    t.write("demo/scenes/tint.glsl", "// The tint.\nconst vec3 TINT = vec3(1.0, 1.0, 1.0);\n");
    t.write("demo/scenes/lamp.md", NOTES);
    t.write("demo/scenes/veil.frag", VEIL);
    t.write("demo/scenes/toy.md", "![](#cover:0.9)");
    const inputs = [{ id: 257, channel: 0, ctype: "buffer" }];
    t.write("demo/scenes/toy.json", JSON.stringify({ renderpass: [
        { name: "Buffer A", type: "buffer", inputs, outputs: [{ id: 257 }], code: BUFFER },
        { name: "Image", type: "image", inputs, code: IMAGE },
    ] }));
}

/** @param {Page} page @param {string} expected Part of a complaint. */
function forgive(page, expected) {
    page.errors = page.errors.filter((text) => !text.includes(expected));
}

/** A reader at a scene's page. */
class Reader {
    /** @param {Test} t @param {Page} page */
    constructor(t, page) {
        this.t = t;
        this.page = page;
    }

    async arrive() {
        // Nothing then plays or glides by itself.
        await this.page.send("Emulation.setEmulatedMedia",
            { features: [{ name: "prefers-reduced-motion", value: "reduce" }] });
        await this.page.evaluate("document.querySelector('#stage').scrollIntoView()");
        await this.page.waitFor("document.querySelector('#stage.live') !== null");
    }

    /** @param {number} across The colour there, a third of the way down the picture. */
    async colour(across) {
        const box = await this.page.evaluate(
            "document.querySelector('.screen canvas').getBoundingClientRect().toJSON()");
        await this.page.screenshot(this.t.path("shot.png"));
        const { width, data } = readPng(this.t.path("shot.png"));
        const x = Math.round(box.x + across * box.width), y = Math.round(box.y + box.height / 3);
        return [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
    }

    /** @param {string} hue Such as "R-B", for red and blue. @param {number} across */
    async sees(hue, across = 0.5) {
        let seen = "";
        for (const start = Date.now(); seen !== hue && Date.now() - start < 60000; await sleep(50))
            seen = (await this.colour(across)).map((it, i) => (it > 128 ? "RGB"[i] : "-")).join("");
        assert.strictEqual(seen, hue);
    }

    /** @param {string} old @param {string} fresh Is typed over it, in the open file. */
    async retype(old, fresh) {
        await this.page.evaluate((/** @type {string} */ text) => {
            const area = /** @type {HTMLTextAreaElement} */ (
                document.querySelector(".layers textarea"));
            area.focus();
            const start = area.value.indexOf(text);
            area.setSelectionRange(start, start + text.length);
        }, old);
        await this.page.send("Input.insertText", { text: fresh });
        await this.page.waitFor("!document.querySelector('#editor[aria-busy]')");
    }

    /** @param {string} selector @returns {Promise<string>} */
    reads(selector) {
        return this.page.evaluate(`document.querySelector("${selector}").textContent`);
    }

    async isUntricked() {
        assert.deepStrictEqual(await this.page.evaluate(`[
            "tricked" in window,
            document.querySelectorAll("[onerror],[onload],[href^=javascript],body script").length,
            document.documentElement.scrollWidth > innerWidth,
        ]`), [false, 0, false]);
    }
}

/** @param {Reader} reader */
async function useControls(reader) {
    const { page } = reader;
    await reader.sees("R--");
    await page.click(".sliders [data-key=blue] input", 0.99);
    await reader.sees("R-B");
    await page.click(".scrubber", 0.7);
    await reader.sees("-GB");
    await page.click("#stage .reset");
    await reader.sees("-G-");

    await page.click(".scrubber", 0.95); // Under the white veil.
    await reader.sees("RGB");
    await page.click(".filmstrip [data-pass='scenes/lamp.frag']");
    await reader.sees("-G-");
    await page.click(".filmstrip .baked button"); // The volume's slices lie on a dark mount.
    await reader.sees("---", 0.01);
    assert.match(await reader.reads(".viewing"), /noise_volume.grid.*128 × 128 × 128/);
    assert.match(await reader.reads(".filmstrip [aria-pressed=true]"), /^1 noise volume$/);
    const noise = [await reader.colour(0.2), await reader.colour(0.4)];
    assert.ok(Math.max(...noise.flat()) > 60, `the bake is not there: ${noise}`);
    await page.click(".steps .on");
    await reader.sees("-G-");
    assert.match(await reader.reads(".steps h2"), /^Step 2 of/);
    await page.click("#stage .reset");
    await reader.sees("RGB");
}

/** @param {Reader} reader The controls that stand under the paragraphs. */
async function tryWhatTheNotesSay(reader) {
    const { page } = reader;
    const count = (/** @type {string} */ selector) =>
        page.evaluate(`document.querySelectorAll("${selector}").length`);
    // None for the setting that changes nothing, nor for the edit that could mean two places.
    assert.deepStrictEqual([await count("li .slider"), await count(".try")], [1, 2]);

    await page.click("li .slider input", 0.99); // It seeks to where its link does.
    await reader.sees("R-B");
    assert.strictEqual(await reader.reads(".chips"), "blue0 → 1");
    await page.click("li .slider .undo");
    await reader.sees("R--");

    await page.click("li .slider input", 0.99); // The next exercise puts this back.
    await reader.sees("R-B");
    await page.click(".try");
    await reader.sees("RG-");
    await page.click("li:last-child .try");
    await reader.sees("R--");
    await page.click(".try");
    await reader.sees("---");
    await page.click(".chips button");
    await reader.sees("-G-");
    assert.strictEqual(await count(".chips button"), 0);

    // A link to the source shows the finished picture, its own sentence, and the line in question.
    await page.click(".filmstrip .baked button");
    await reader.sees("---", 0.01);
    await page.click("li .cue[href$='lamp.frag']");
    await reader.sees("-G-", 0.01);
    assert.match(await reader.reads(".brief"), /^In lamp.frag, change time < 2.0 to true[^]*1\.$/);
    assert.match(await reader.reads(".line.marked"), /return vec3\(time < 2.0/);
    await page.click(".offer .try");
    await reader.sees("RG-");
    await page.click(".offer .try");
    await reader.sees("-G-");
    await page.press("Escape");
}

/** @param {Reader} reader */
async function followLinks(reader) {
    const { page } = reader;
    await page.click(".cue.pass");
    await reader.sees("-G-");
    await page.click(".plate");
    await reader.sees("-GB");
    await page.click(".cue.set"); // It holds already, so this undoes it.
    await reader.sees("-G-");
    await page.click(".scrubber", 0.1);
    await reader.sees("R--");
    await page.click(".play");
    await page.waitFor("document.querySelector('.scrubber input').value > 0.6");
    await page.click(".play");
    await page.click(".cue.at");
    await reader.sees("-G-");
    await page.click(".build");
    await page.waitFor("document.querySelector('.peeking') !== null");
    await page.waitFor("document.querySelector('.peeking') === null");
}

/** @param {Reader} reader */
async function edit(reader) {
    const { page } = reader;
    await page.click(".cue[href='#source:tint.glsl']");
    await reader.retype("1.0, 1.0, 1.0", "1.0, 0.0, 1.0");
    await reader.sees("---");
    await reader.retype("0.0", "nothing");
    assert.match(await reader.reads("#editor footer"), /^scenes\/tint.glsl:2: .*nothing/);
    assert.match(await reader.reads(".line[data-complaint]"), /^const vec3 TINT/);
    await reader.sees("---");
    await page.click("#editor .reset");
    await reader.sees("-G-");
    assert.doesNotMatch(await reader.reads("#editor footer"), /nothing/);

    // A new parameter, declared before the old one, gets a slider and upsets nothing.
    await page.press("Escape");
    await page.click(".files [data-source$='lamp.frag']");
    assert.strictEqual(await reader.reads(".layers .comment"), `// A lamp ${TRICK}`);
    await reader.retype("uniform float blue = 0.0;",
        "uniform float red = 1.0; // [0, 1]\nuniform float blue = 1.0;");
    await reader.sees("-GB");
    await reader.retype("time < 2.0", "red");
    await reader.sees("RGB");
    await page.click(".dock [data-key=red] input", 0.01);
    await reader.sees("-GB");
    await reader.retype("tint.glsl", "lost.glsl");
    assert.match(await reader.reads("#editor footer"), /^scenes\/lamp.frag:2: no file "lost.glsl"/);
    await page.click("#stage .reset");
    await reader.sees("-G-");

    await page.press("Escape");
    await page.click(".cue[href$='demo.c']");
    assert.ok(await page.evaluate("document.querySelector('.layers textarea').readOnly"));
    await page.press("Escape");
}

/** @param {Reader} reader */
async function loseTheContext(reader) {
    const { page } = reader;
    await page.click(".cue.set");
    await reader.sees("-GB");
    const [worker] = page.workers;
    await page.evaluateIn(worker,
        "void drawingOn.getExtension('WEBGL_lose_context').loseContext()");
    while (page.workers.includes(worker) || !page.workers.length) await sleep(50);
    await page.waitFor("!document.querySelector('.status').textContent");
    await reader.sees("-GB");
    forgive(page, "CONTEXT_LOST");
}

const KEEP_CONTEXT = `if (self.WorkerGlobalScope) {
    const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (...words) {
        return (self.drawingOn = getContext.apply(this, words));
    };
}`;

/** @param {Reader} reader */
async function editTheImport(reader) {
    const { page } = reader;
    await reader.sees("--B");
    await page.click(".scrubber", 0.2);
    await reader.sees("---");
    await page.click(".files [data-source$=':Image']");
    await reader.retype("vec4(0, 0,", "vec4(1, oops,");
    assert.match(await reader.reads("#editor footer"), /^scenes\/toy.json:Image:2: .*oops/);
    await reader.retype("oops", "0");
    await reader.sees("R--");
    await page.click("#editor .reset");
    await reader.sees("---");
}

/** @param {Test} t @param {Page} page The same folder, from a server, under a path of its own. */
async function visitOnAHost(t, page) {
    /** @type {Record<string, string>} */
    const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
    const server = http.createServer((/** @type {any} */ request, /** @type {any} */ response) =>
        fs.readFile(t.path(request.url), (/** @type {any} */ fault, /** @type {any} */ bytes) =>
            response.writeHead(fault ? 404 : 200,
                { "Content-Type": types[path.extname(request.url)] || "image/jpeg" }).end(bytes)));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const home = `http://127.0.0.1:${server.address().port}/site/`;
    try {
        const reader = new Reader(t, page);
        await page.send("Page.navigate", { url: `${home}scene-veil.html` });
        await page.waitFor("location.protocol === 'http:' && document.readyState === 'complete'");
        await reader.arrive();
        await reader.sees("RGB");
        await page.click(".sliders [data-key=red] input", 0.01);
        await reader.sees("-GB");
        await page.click(".sliders [data-key=words] textarea");
        await page.send("Input.insertText", { text: "longer" });
        await reader.sees("--B");
        await page.close();
    } finally {
        server.close();
    }
    forgive(page, `it asked the network for ${home}`);
}

/** @param {Test} t The whole production, from the same module as the scenes' pages. */
async function watch(t) {
    assert.ok(fs.statSync(t.path("site/watch.html")).size < 50000, "it has a module of its own");
    const page = await openPlayer(t, { width: 320, height: 180 }, t.path("site/watch.html"));
    assert.ok(await page.evaluate("poster.naturalWidth > 0"), "there is no poster");
    await page.evaluate("o.loop(0.1, 3)");
    await begin(page);
    await page.waitFor("!!self.ears");
    for (let tries = 0; !(await listen(page)).left.some(Boolean); await sleep(50))
        assert.ok(tries++ < 200, "it is silent");
    await page.evaluate("o.pause(); o.loop(0, 0); o.seek(o.rows[1].start)");
    assert.match(await page.evaluate("document.querySelector('#pages :not([hidden])').href"),
        /scene-toy.html$/);
    await page.close();
}

test("a reader can drive, take apart and edit a scene", async (t) => {
    writeProduction(t);
    orrery("explain", t.path("demo"), "-o", t.path("site"), "--size", "320x180");
    const desktop = { width: 900, height: 600, before: KEEP_CONTEXT };
    const page = await openPage(t, t.path("site/scene-lamp.html"), desktop);
    const reader = new Reader(t, page);
    await reader.arrive();
    for (const step of [useControls, followLinks, tryWhatTheNotesSay, edit, loseTheContext])
        await step(reader);

    for (const part of ["h1", ".home", ".standfirst", ".prose p", ".sliders p", ".files .about"])
        assert.ok((await reader.reads(part)).includes(TRICK), `${part} lacks its text`);
    assert.match(await reader.reads(".prose"), /sly[^]*<script>window.tricked/);
    await reader.isUntricked();

    await page.go(t.path("site/scene-toy.html"));
    await reader.arrive();
    await editTheImport(reader);
    await visitOnAHost(t, page);
    await watch(t);

    const small = { width: 390, height: 700, phone: true };
    const phone = new Reader(t, await openPage(t, t.path("site/scene-lamp.html"), small));
    await phone.arrive();
    const isUncovered = (/** @type {string} */ selector) => phone.page.evaluate(`(() => {
        const part = document.querySelector("${selector}"), box = part.getBoundingClientRect();
        const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return part.contains(middle);
    })()`);
    for (const part of [".canvas", ".filmstrip span", ".dock input"])
        assert.ok(await isUncovered(part), `${part} is out of sight`);
    await phone.page.click("li .cue[href$='lamp.frag']");
    for (const part of [".canvas", ".brief"])
        assert.ok(await isUncovered(part), `the editor hides ${part}`);
    await phone.page.click("#editor .close");
    await phone.page.click("li .slider input", 0.99);
    await phone.page.evaluate("document.querySelector('.files').scrollIntoView({ block: 'end' })");
    await phone.sees("R-B");
    await phone.isUntricked();
    for (const name of ["index", "engine", "techniques"]) {
        await phone.page.go(t.path(`site/${name}.html`));
        await phone.isUntricked();
    }

    await phone.page.go(t.path("site/index.html"));
    assert.match(await phone.page.evaluate("document.querySelector('.watch').href"), /watch.html$/);
    await phone.page.close();

    const before = "delete window.OffscreenCanvas";
    const old = await openPage(t, t.path("site/scene-lamp.html"), { ...desktop, before });
    await old.evaluate("void document.querySelector('#stage').scrollIntoView()");
    await old.waitFor("/These are stills/.test(document.querySelector('.status').textContent)");
    await old.click(".filmstrip button");
    assert.match(await old.evaluate("document.querySelector('.still').src"), /lamp.pass-1.jpg/);
});
