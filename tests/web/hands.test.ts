import assert from "node:assert/strict";
import { inBrowser, phone, type Visit } from "./support";

/** Presses on a peg, and moves the mouse by so many pixels. */
async function pull(visit: Visit, letter: string, right: number, down: number) {
  const { x, y, width, height } = (await visit.peg(letter).boundingBox()) ?? assert.fail();
  await visit.page.mouse.move(x + width / 2, y + height / 2);
  await visit.page.mouse.down();
  await visit.page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
}

inBrowser("a click that slides is still a click", async (visit) => {
  await visit.open("play");
  for (const letter of "AC") {
    await pull(visit, letter, 13, 0);
    await visit.page.mouse.up();
  }
  assert.equal(await visit.board(), "AAC");
  await visit.peg("C").click();
  await pull(visit, "C", 13, 0);
  await visit.page.mouse.up();
  assert.equal(await visit.text("words"), "Put back.");
});

inBrowser("a disk can be lifted straight up", async (visit) => {
  await visit.open("play");
  await pull(visit, "A", 0, -40);
  assert.equal(await visit.board(), "AA?");
  await visit.peg("B").hover();
  await visit.page.mouse.up();
  assert.equal(await visit.board(), "AAB");
});

inBrowser("a release outside the board leaves nothing behind", async (visit) => {
  await visit.open("play");
  for (const [right, down] of [
    [0, 300],
    [-300, 0],
  ] as const) {
    await pull(visit, "A", right, down);
    await visit.page.mouse.up();
    await visit.drag(visit.part("goal"), visit.peg("C"));
    assert.deepEqual([await visit.board(), await visit.text("score")], ["AAA", "0 moves made"]);
  }
});

inBrowser("after Enter in a field, the keys move disks", async (visit) => {
  await visit.open("play");
  await visit.enter(visit.field("From"), "B");
  await visit.page.keyboard.type("ba");
  assert.deepEqual([await visit.board(), await visit.field("From").inputValue()], ["BBA", "B"]);
  await visit.enter(visit.field("Disks"), "4");
  await visit.page.keyboard.type("23");
  assert.deepEqual([await visit.board(), await visit.field("Disks").inputValue()], ["BBBC", "4"]);
});

inBrowser(
  "the second tap of a double one on Show me does nothing",
  async (visit) => {
    await visit.open("play", { disks: "7" });
    // What would take a tap on the slider, right after the first.
    const hit = await visit.part("show-me").evaluate((showMe: HTMLElement) => {
      showMe.click();
      const slider = document.querySelector(".showing .slider")?.getBoundingClientRect();
      return slider && document.elementFromPoint(slider.x + 9, slider.y + 9)?.className;
    });
    assert.match(hit ?? "", /stage/);
    await visit.click("Back to my game");
  },
  phone,
);
