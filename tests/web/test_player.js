// The packed page, as a viewer at a desk meets it. slow_player.js has the rest.
"use strict";
const assert = require("assert");
const { test, tryOrrery } = require("./browser");
const { TITLE, HEADING, openPlayer, reach, begin, text, boxOf, fade, see, near } =
    require("./player");

test("a poster gives way to the demo, which the mouse and the keys steer", async (t) => {
    const page = await openPlayer(t);
    assert.equal(await page.evaluate("document.title"), TITLE);
    assert.equal(await page.evaluate("document.querySelector('h1').textContent"), TITLE);
    assert.equal(await page.evaluate("o.title"), TITLE);
    assert.equal(await page.evaluate("document.querySelectorAll('b').length"), 0);
    assert.match(await text(page, "caption"), /^0:40 .* with sound/);
    await see(t, page, 25);

    await begin(page);
    await page.waitFor("o.seconds > 0.2");
    await fade(page, "controls", true);
    await page.click("#pause");
    const paused = await page.evaluate("o.seconds");
    await see(t, page, paused);
    assert.equal(await page.evaluate("o.seconds"), paused);

    const marks = "[...document.querySelectorAll('.played i')].map((i) => i.style.left)";
    assert.deepEqual(await page.evaluate(marks), ["0%", "25%", "50%"]);
    await page.click("#scrubber", 0.76);
    near(await page.evaluate("o.seconds"), 30.4, 0.1); // A pixel is 0.07 s.
    await see(t, page, 30.4);
    assert.equal(await text(page, "place"), "0:300:40Third");
    await page.waitFor("location.hash.startsWith('#t=30.')");

    const titles = await page.evaluate("o.rows.map((row) => row.title)");
    assert.deepEqual(titles, [HEADING, "Second", "Third"]);
    // Whatever the window's shape, the controls lie within the picture.
    for (const [width, height] of [[640, 420], [900, 360], [640, 360]]) {
        await page.send("Emulation.setDeviceMetricsOverride",
            { width, height, mobile: false, deviceScaleFactor: 1 });
        const [picture, controls] = [await boxOf(page, "stage"), await boxOf(page, "controls")];
        for (const side of ["left", "right", "bottom"]) near(controls[side], picture[side], 1);
    }

    /** @type {[string, number][]} A bar is two seconds. */
    const keys = [["ArrowUp", 10], ["ArrowRight", 12], ["ArrowDown", 20], ["ArrowLeft", 18],
        ["Home", 0]];
    for (const [key, seconds] of keys) {
        await page.press(key);
        near(await page.evaluate("o.seconds"), seconds, 1e-6);
    }
    await page.press(" ");
    await page.waitFor("o.seconds > 0.1");
    await page.press("End");
    await reach(page, "cover");
});

test("a poster outside the timeline is an error at its line", async (t) => {
    t.write("scenes/grey.frag", "vec3 scene(vec2 pixel) { return vec3(0.2); }\n");
    t.write("demo.timeline", "\nposter = 9\ngrey 4\n");
    const run = tryOrrery("pack", t.folder, "--target", "web", "-o", t.path("demo.html"));
    assert.equal(run.status, 1);
    assert.match(run.stderr, /demo\.timeline:2: 9 is past the end/);
});
