"use strict";
const assert = require("node:assert/strict");
const { assertNear } = require("./playing.js");

module.exports = {
  "no-sliding-friction"({ edited, book }) {
    assert.ok(edited.at(0.9).moved < 0.02);
    assert.ok(edited.at(12).energy < 0.75 * book.at(12).energy);
  },

  // Solution 25.5, for 14 cubes: (182 + 3.5) g / (60 pi)^2.
  "stale-gaps"({ edited, book }) {
    const [stale, sound] = [edited, book].map((figure) => figure.set("shot", 0).at(2));
    assertNear(sound.sink, 0.051, 0.002);
    assert.ok(stale.sink > 2 * sound.sink);
  },
};
