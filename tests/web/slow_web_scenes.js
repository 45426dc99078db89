// Every scene of every production draws in WebGL2 as it does in the tool, within the least limits:
// in the packed page, whose shaders are minified, and live on its page of the making-of, where the
// browser loads them from their source. Both are held to one capture, in one browser.
"use strict";
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const { test, orrery } = require("./browser");
const { Packed } = require("./likeness");

/** @typedef {import("./browser").Page} Page */

/**
 * Goes to a scene's page as a reader does, and waits until it has drawn.
 * @param {Page} page @param {string} file
 */
async function goLive(page, file) {
    await page.go(file);
    await page.evaluate("void document.querySelector('#stage').scrollIntoView()");
    const status = "document.querySelector('.status').textContent";
    await page.waitFor(`!!document.querySelector('#stage.live') || /stills/.test(${status})`);
    assert.doesNotMatch(await page.evaluate(status), /stills/);
    await page.evaluate("void (window.orrery = scenePage.live.orrery)");
}

for (const name of fs.readdirSync(path.join(__dirname, "../../productions"))) {
    if (process.env.ONLY && process.env.ONLY !== name) continue;
    test(`each scene of ${name} looks as in the tool, packed and in the making-of`, async (t) => {
        const packed = new Packed(t, name);
        assert(fs.statSync(packed.file).size < 1e6, "its page is over a megabyte");
        // The window is tiny, so that what a page draws of its own accord costs little.
        const page = await packed.open(undefined, { width: 240, height: 180 });
        await packed.checkScenes(page);

        orrery("explain", name, "-o", t.path("site"), "--size", "64x36");
        await page.send("Emulation.setEmulatedMedia",
            { features: [{ name: "prefers-reduced-motion", value: "reduce" }] });
        for (const scene of packed.scenes) {
            await goLive(page, t.path(`site/scene-${scene.name}.html`));
            await packed.checkScenes(page, {}, [scene]);
        }
    });
}
