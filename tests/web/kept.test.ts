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
  assert.equal(await visit.entries(), entries);
  await visit.part("disks-slider").fill("9");
  assert.match(await visit.address(), /disks=9&[^&]*$/);
  assert.equal(await visit.entries(), entries + 1);

  await legend();
  assert.equal(await visit.board(), "C" + "B".repeat(63));
  await visit.field("Disks").clear();
  await visit.field("Disks").pressSequentially("12");
  assert.match(await visit.address(), /disks=12&[^&]*$/);
  assert.equal(await visit.entries(), entries + 3);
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

inBrowser("a tab and Back are followed while a run plays on a slow machine", async (visit) => {
  const { page } = visit;
  await visit.open("sheet");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const isOn = (screen: string) => page.locator(`[data-screen=${screen}]`).waitFor();
  const leave = [
    () => visit.tab("Sheet").click(),
    () => page.evaluate(() => history.back()),
    // The worst order: the run makes a move between the click and "hashchange".
    () =>
      visit.tab("Sheet").evaluate((link: HTMLElement) => {
        link.click();
        dispatchEvent(new PointerEvent("pointerup"));
        document.querySelector<HTMLElement>("[data-screen=strategy] .forward")?.click();
      }),
  ];
  for (const speed of ["10", "100", "10000"]) {
    for (const act of leave) {
      await page.evaluate(() => (location.hash = "strategy?disks=30"));
      await isOn("strategy");
      await visit.field("Speed").selectOption(speed);
      await visit.click("Play");
      await act();
      await isOn("sheet");
      assert.match(await visit.address(), /^#sheet/);
    }
  }
});

inBrowser("each tab keeps its puzzle through a reload on another screen", async (visit) => {
  const go = (name: string) => visit.follow(() => visit.tab(name).click());
  await visit.open("play", { disks: "6" });
  await visit.page.keyboard.type("abac");
  await go("Strategy");
  await visit.enter(visit.field("Strategy"), "CB CA BC BA AC AB");
  await visit.reload();
  await go("Play");
  assert.equal(await visit.board(), "AAAACB");
  await visit.reload();
  await go("Strategy");
  assert.equal(await visit.field("Strategy").inputValue(), "CB CA BC BA AC AB");
});

inBrowser("one slide of Disks is one step for Back", async (visit) => {
  const { page } = visit;
  await visit.open("strategy", { disks: "5", move: "70" });
  const { x, y, width, height } = (await visit.part("disks-slider").boundingBox()) ?? assert.fail();
  const slid = [];
  for (const part of [0.5, 0.9]) {
    await page.mouse.move(x + width * 0.2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * part, y + height / 2, { steps: 3 });
    await page.mouse.up();
    slid.push(await visit.field("Disks").inputValue());
  }
  for (const disks of [slid[0], "5"]) {
    await visit.follow(() => page.goBack());
    assert.equal(await visit.field("Disks").inputValue(), disks);
  }
  assert.equal(await visit.part("number").inputValue(), "70");
});
