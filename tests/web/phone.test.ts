import assert from "node:assert/strict";
import { inBrowser, phone } from "./support";

inBrowser(
  "the picture, its controls and the words about it are in view together",
  async (visit) => {
    const screens = [
      ["strategy", "disks=6&move=1", "examples board caption toggle slider number ranking"],
      ["play", "disks=7&pegs=6&allow=linear", "goal rules board words undo show-me"],
      ["play", "disks=5&move=3", "goal board caption toggle slider my-turn"],
      ["check", "", "verdict start goal board excerpt caption toggle to-fault"],
      ["sheet", "", "random print puzzles>li"],
    ] as const;
    for (const [screen, query, parts] of screens) {
      await visit.open(screen, query);
      for (const name of parts.split(" ")) {
        const { y, height } = (await visit.part(name).first().boundingBox()) ?? assert.fail(name);
        assert.ok(y >= 0 && y + height <= phone.viewport.height, `${screen} ${name}`);
      }
    }
  },
  phone,
);

inBrowser(
  "nothing is wider than a phone, cut off, or broken within a tab's name",
  async (visit) => {
    const links = [
      ["strategy", "disks=64&move=3^63"],
      ["play", "disks=64&move=2^63"],
      ["play", "disks=7&pegs=6"],
      ["check", "disks=64"],
      ["sheet", "disks=4&pegs=6"],
    ] as const;
    for (const [screen, query] of links) {
      await visit.open(screen, query);
      assert.equal(await visit.problem(), "");
      const faults = await visit.page.evaluate(() =>
        [
          ...[...document.querySelectorAll("html, .number")].filter((box) => {
            return box.scrollWidth > box.clientWidth;
          }),
          ...[...document.querySelectorAll("nav a")].filter((tab) => tab.clientHeight > 48),
        ].map((box) => box.outerHTML.slice(0, 80)),
      );
      assert.deepEqual(faults, [], query);
    }
  },
  { viewport: phone.viewport },
);

inBrowser(
  "a refused field moves nothing, and its cause is in view",
  async (visit) => {
    const boxes = () =>
      visit.screen.locator("input, button, .result").evaluateAll((all) => {
        return all.map((each) => JSON.stringify(each.getBoundingClientRect()));
      });
    for (const screen of ["strategy", "play", "check", "sheet"]) {
      await visit.open(screen);
      const before = await boxes();
      await visit.field("Disks").fill("99");
      assert.deepEqual(await boxes(), before, screen);
      const { y, height } = (await visit.part("cause").boundingBox()) ?? assert.fail();
      assert.ok(height > 0 && y + height < phone.viewport.height / 2, screen);
    }
  },
  phone,
);
