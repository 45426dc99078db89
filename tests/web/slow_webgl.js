// Imports, and a user's C, lean on what WebGL2 forbids or leaves optional, and still draw.
"use strict";
const path = require("path");
const { test } = require("./browser");
const { Packed } = require("./likeness");
const { LEAST_LIMITS, NO_OPTIONS } = require("./strictness");

test("awkward scenes look as in the tool, with every extension and with none", async (t) => {
    const packed = new Packed(t, path.join(__dirname, "awkward"));
    for (const strictness of [LEAST_LIMITS, NO_OPTIONS]) {
        const page = await packed.open(strictness);
        await packed.checkScenes(page, { width: 240, height: 135 });
        await page.close();
    }
});
