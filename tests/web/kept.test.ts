import assert from "node:assert/strict";
import { inBrowser, phone } from "./support";

inBrowser("coming back to a puzzle comes back to its game", async (visit) => {
  const { page } = visit;
  const detours = {
    reload: () => visit.reload(),
    "other disks": async () => {
      for (const key of ["ArrowUp", "ArrowDown"]) await visit.field("Disks").press(key);
    },
    typo: async () => {
      for (const text of ["X", "", "C"]) await visit.enter(visit.field("To"), text);
    },
    "Back and Forward": async () => {
      await visit.enter(visit.field("Pegs"), "4");
      for (const way of ["goBack", "goForward", "goBack"] as const) {
        await visit.follow(() => page[way]());
      }
    },
    "Start again": async () => {
      await visit.click("Start again");
      await visit.reload();
      assert.equal(await visit.board(), "AAA");
      await visit.click("Undo");
    },
  };
  await visit.open("play");
  await page.keyboard.type("acabcb");
  for (const [name, detour] of Object.entries(detours)) {
    await detour();
    assert.deepEqual(
      [await visit.board(), await visit.text("score")],
      ["ABB", "3 moves made"],
      name,
    );
  }
  await visit.click("Undo");
  assert.equal(await visit.board(), "ABC");
});

inBrowser("a pasted reply is kept, and goes along when a field changes", async (visit) => {
  await visit.open("check", { disks: "2" });
  await visit.reply().fill("AB AC");
  await visit.reload();
  await visit.field("Disks").fill("4");
  assert.equal(await visit.reply().inputValue(), "AB AC");
  await visit.reply().fill("AB");
  await visit.field("Disks").fill("2");
  await visit.reload();
  assert.equal(await visit.reply().inputValue(), "AB");
  for (const own of ["AB", "AB AC"]) {
    await visit.follow(() => visit.page.goBack());
    assert.equal(await visit.reply().inputValue(), own);
  }
});

inBrowser("a corrected typo comes back to the seed, and to the move", async (visit) => {
  for (const [screen, query, label] of [
    ["play", "disks=4&seed=7", "From"],
    ["strategy", "disks=9&strategy=AB+BA+CA+BC+CB+AC&move=70", "Disks"],
  ] as const) {
    await visit.open(screen, query);
    for (const key of ["End", "9", "Backspace"]) await visit.field(label).press(key);
    assert.equal(await visit.address(), `#${screen}?${query}`);
  }
});

inBrowser("the address holds what is shown, and stepping adds no history", async (visit) => {
  await visit.open("strategy");
  const legend = () => visit.follow(() => visit.screen.getByRole("link").click());
  await legend();
  const entries = await visit.entries();
  await visit.click("One move forward");
  assert.match(await visit.address(), /move=9223372036854775809$/);
  await visit.part("slider").fill("0");
  assert.doesNotMatch(await visit.address(), /move/);
  await visit.part("number").fill("2^10"); // and no Enter
  assert.match(await visit.address(), /move=1024$/);
  await visit.part("disks-slider").fill("9");
  assert.match(await visit.address(), /disks=9&[^&]*$/);
  assert.equal(await visit.entries(), entries);

  await legend();
  assert.equal(await visit.board(), "C" + "B".repeat(63));
  await visit.field("Disks").clear();
  await visit.field("Disks").pressSequentially("12");
  assert.match(await visit.address(), /disks=12&[^&]*$/);
  assert.equal(await visit.entries(), entries + 2);
});

inBrowser("the address keeps up with a film, and with Show me from any position", async (visit) => {
  await visit.open("play", { disks: "6" });
  await visit.page.keyboard.type("ac");
  await visit.click("Show me");
  await visit.field("Speed").selectOption("100");
  await visit.page.waitForFunction(() => location.hash.includes("move=63"));
  await visit.part("number").fill("2");
  await visit.page.waitForFunction(() => location.hash.includes("move=2&"));
  const [board, address] = [await visit.board(), await visit.address()];
  await visit.page.evaluate(() => sessionStorage.clear());
  await visit.open("play", address.split("?")[1]);
  assert.equal(await visit.board(), board);
  await visit.click("Back to my game");
  assert.equal(await visit.address(), "#play?disks=6");
});

inBrowser(
  "a field counts before the next move, also if it is never committed",
  async (visit) => {
    await visit.open("play", { disks: "1" });
    await visit.screen.getByText("More").tap();
    await visit.field("To").pressSequentially("B");
    assert.equal(await visit.address(), "#play?disks=1&to=B");
    for (const letter of "AB") await visit.peg(letter).tap();
    assert.equal(await visit.text("words"), "Solved in 1 move: a shortest solution.");
  },
  phone,
);
