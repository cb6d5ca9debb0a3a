import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { inBrowser, setting } from "./support";

void test("the page has at most 1.5 MB", () => {
  assert.ok(statSync(setting("PAGE")).size <= 1_500_000);
});

inBrowser("a bad link is refused with its cause", async (visit) => {
  const links: [screen: string, query: string, cause: RegExp][] = [
    ["strategy", "disks=65", /^disks cannot be "65"; expected a whole number from 1 to 64/],
    ["strategy", "disks=<b>", /^disks cannot be "<b>"/],
    ["strategy", "strategy=AB+AB+CA+BC+CB+AC", /^strategy: repeated/],
    ["strategy", "disk=3", /the key "disk"; expected disks, strategy, move/],
    ["play", "disks=3&disks=4", /^disks is twice/],
    ["play", "pegs=7", /^pegs cannot be "7"; expected a whole number from 3 to 6/],
    ["play", "allow=AB+BC+CD+DE+EF+FG+GA", /^allow names 7 pegs/],
    ["play", "disks=11&pegs=4", /from 1 to 10, this screen's limit on 4 pegs/],
    ["play", "from=AB&seed=1", /^from: wrong length/],
    ["play", "from=ABC&seed=1", /^seed draws the start/],
    ["check", "allow=spiral", /^allow: .*spiral/],
    ["check", "row=x", /^row: /],
    ["check", "first-peg=2", /^first peg cannot be "2"/],
    ["play", "move=0&at=AB", /^at: wrong length/],
    ["sheet", "disks=3&distance=8", /^distance cannot be met: the greatest is 7/],
    ["sheet", "disks=5&pegs=6", /^disks cannot be "5"; expected a whole number from 1 to 4/],
    ["sheet", "disks=6&pegs=4&distance=99", /^gave up on distance: /],
    ["sheet", "count=31", /^count cannot be "31"/],
  ];
  for (const [screen, query, cause] of links) {
    await visit.open(screen, query);
    assert.match(await visit.problem(), new RegExp(cause, "i"));
    assert.equal(await visit.screen.locator(".result:visible").count(), 0);
  }
  await visit.open("game");
  assert.match(
    await visit.page.locator("#notice").innerText(),
    /the screen "game"; expected strategy/,
  );
});

inBrowser("bad input stays where it was typed, and can be mended", async (visit) => {
  await visit.open("play");
  await visit.enter(visit.field("From"), "ABX");
  assert.match(await visit.problem(), /unknown peg in "ABX"/);
  assert.equal(await visit.field("From").inputValue(), "ABX");
  assert.equal(await visit.field("From").getAttribute("aria-invalid"), "true");

  await visit.enter(visit.field("From"), "[[3],[2,1],[]]");
  assert.equal(await visit.problem(), "");
  assert.equal(await visit.board(), "ABB");
});

inBrowser("a disk flies, unless motion is to be reduced", async (visit) => {
  await visit.open("strategy");
  const flightsOnStep = () =>
    visit.part("forward").evaluate((forward: HTMLElement) => {
      forward.click();
      return document.getAnimations().length;
    });
  assert.equal(await flightsOnStep(), 0);
  await visit.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await flightsOnStep(), 1);
});
