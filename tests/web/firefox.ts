import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { setting, Visit } from "./support";

void test("in Firefox, a game is played and kept, and a reply is graded", async () => {
  // This channel drives an ordinary Firefox, and not Playwright's own build.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: setting("FIREFOX"),
  });
  try {
    const visit = new Visit(await browser.newPage());
    await visit.open("play", { disks: "2" });
    await visit.drag(visit.peg("A"), visit.peg("B"));
    for (const letter of "AC") await visit.peg(letter).click();
    await visit.reload();
    await visit.page.keyboard.type("bc");
    assert.equal(await visit.text("words"), "Solved in 3 moves: a shortest solution.");

    await visit.open("check");
    assert.equal(await visit.text("verdict"), "Illegal");
    assert.equal(await visit.board(), "CBC");
  } finally {
    await browser.close();
  }
});
