// The making-of's diagrams: every step of each one draws, and answers every one of its controls.
"use strict";
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const { test, openPage, orrery } = require("./browser");

/** @typedef {import("./browser").Test} Test */

const ROOT = path.join(__dirname, "../..");

/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

const NAMES = fs.readdirSync(path.join(ROOT, "web/explain/figures"))
    .filter((/** @type {string} */ file) => file.endsWith(".js"))
    .map((/** @type {string} */ file) => file.slice(0, -3));

// Clocks start paused, and canvases stay in memory, which is far quicker than a software GPU.
function before() {
    const { matchMedia } = window, canvas = /** @type {any} */ (HTMLCanvasElement.prototype);
    window.matchMedia = (query) => matchMedia(/reduced-motion/.test(query) ? "all" : query);
    const { getContext } = canvas;
    canvas.getContext = function (/** @type {string} */ kind) {
        return getContext.call(this, kind, { willReadFrequently: true });
    };
}

/**
 * A phone's view of notes that hold these.
 * @param {Test} t @param {string[]} figures
 */
function openNotes(t, figures) {
    t.write("demo/demo.timeline", "lamp 1\n");
    t.write("demo/scenes/lamp.frag", "vec3 scene(vec2 pixel) { return vec3(0.5); }\n");
    t.write("demo/notes.md", figures.map((name) => `![](#figure:${name})\n\n`).join(""));
    orrery("explain", t.path("demo"), "-o", t.path("site"), "--stills", "--size", "160x90");
    return openPage(t, t.path("site/index.html"),
        { width: 390, height: 844, phone: true, before: `(${before})()` });
}

/** In the page: uses each control of one diagram, and lists the faults. */
async function exercise(/** @type {number} */ index) {
    const home = document.querySelectorAll("[data-figure]")[index];
    const canvas = /** @type {HTMLCanvasElement} */ (home.querySelector("canvas"));
    const picture = () => new Uint32Array(/** @type {CanvasRenderingContext2D} */ (
        canvas.getContext("2d")).getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    /** @type {string[]} */
    const faults = [];
    /** @param {string | null} name @param {() => void} act */
    async function check(name, act) {
        const earlier = picture();
        act();
        for (let frame = 0; frame < 10; frame++) {
            await new Promise(requestAnimationFrame);
            if (/NaN|undefined|Infinity/.test(home.textContent || "")) faults.push(`${name}: text`);
            if (picture().some((pixel, i) => pixel !== earlier[i])) return;
        }
        faults.push(`${name} changes nothing`);
    }

    home.scrollIntoView();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    if (new Set(picture()).size < 8) faults.push("it is blank");
    for (const grip of Array.from(home.querySelectorAll(".grip")))
        await check(grip.getAttribute("title"), () => {
            for (const key of Array(5).fill(["ArrowLeft", "ArrowUp"]).flat())
                grip.dispatchEvent(new KeyboardEvent("keydown", { key }));
        });
    for (const input of Array.from(home.querySelectorAll("input"))) {
        const start = input.value, inner = String(0.63 * +input.min + 0.37 * +input.max);
        const ends = start === input.min ? [input.max, input.min] : [input.min, input.max];
        const slide = (/** @type {string} */ value) => {
            input.value = value;
            input.dispatchEvent(new Event("input", { bubbles: true }));
        };
        for (const value of [ends[0], inner, ends[1]])
            await check(`${input.getAttribute("aria-label")} at ${value}`, () => slide(value));
        slide(start);
        await new Promise(requestAnimationFrame);
    }
    for (const button of Array.from(home.querySelectorAll("[aria-pressed=false]")))
        await check(button.textContent, () => /** @type {HTMLElement} */ (button).click());
    return faults;
}

test("every control of every diagram changes its picture", async (t) => {
    const figures = [];
    for (const name of NAMES) {
        assert(read("docs/figures.md").includes(`| \`${name}\` |`), `${name} is not in the docs`);
        const [, steps] = read(`web/explain/figures/${name}.js`).match(/^figure\(.*?, (\d+)/m);
        for (let step = 1; step <= steps; step++) figures.push(`${name}/${step}`);
    }
    const page = await openNotes(t, figures), faults = [];
    for (const [i, name] of figures.entries())
        for (const fault of await page.evaluate(exercise, i)) faults.push(`${name}: ${fault}`);
    assert(!faults.length, faults.join("\n"));
});

test("a finger drags a handle, and a clock runs only while it is in view", async (t) => {
    const page = await openNotes(t, ["sphere-tracing/1", "lissajous", "voice"]);
    const verdict = "document.querySelector('.verdict').textContent";
    await page.evaluate("document.querySelector('.grip').scrollIntoView({ block: 'center' })");
    await page.waitFor(`${verdict}.includes('away')`);
    const box =
        await page.evaluate("document.querySelector('.grip').getBoundingClientRect().toJSON()");
    for (const [type, aside] of [["touchStart", 22], ["touchMove", 70], ["touchMove", 112]])
        await page.send("Input.dispatchTouchEvent",
            { type, touchPoints: [{ x: box.x + aside, y: box.y + 22 }] });
    await page.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitFor(`${verdict}.includes('Inside')`);

    const moves = () => page.evaluate(async () => {
        const input = /** @type {HTMLInputElement} */ (document.querySelector(".handled input"));
        const seen = [];
        for (let frame = 0; frame < 12; frame++) {
            await new Promise(requestAnimationFrame);
            seen.push(input.value);
        }
        return seen[5] !== seen[11];
    });
    await page.evaluate("document.querySelector('.run').scrollIntoView({ block: 'center' })");
    assert(!await moves(), "it runs though the reader prefers reduced motion");
    await page.click(".run");
    assert(await moves(), "it does not play");
    await page.click("[data-figure=voice] .run"); // Any fault in making its sound is logged.
    await page.evaluate("scrollTo(0, 1e6)");
    assert(!await moves(), "it runs out of view");
});
