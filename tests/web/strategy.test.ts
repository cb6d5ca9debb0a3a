import assert from "node:assert/strict";
import { grouped, hanoi, inBrowser, phone, recordsOf } from "./support";

const hint = "AB BA CA BC CB AC";

inBrowser("it opens on the statement's hint, and says why each move is chosen", async (visit) => {
  await visit.open("");
  assert.equal(await visit.text("count"), "5");
  assert.equal(await visit.text("family"), "2·3ⁿ⁻¹ − 1, one of 360 such strategies");
  assert.equal(await visit.text("recurrence"), "f(1) = 1, f(n) = 3 f(n−1) + 2");
  assert.equal(await visit.text("shortest"), "3 moves; this is about 1.667 times as long");

  await visit.click("One move forward");
  assert.equal(await visit.board(), "AB");
  assert.deepEqual(await visit.part("reason").allInnerTexts(), [
    "a larger disk on a smaller: disk 2 on disk 1 of peg B",
    "disk 1 has just moved",
    "peg C is empty",
    "disk 1 has just moved",
    "peg C is empty",
    "◀ is played next",
  ]);
  await visit.click("One move forward");
  assert.equal(await visit.text("caption"), "Last move: disk 2, A to C, of rank 6");
});

inBrowser("the counts are the command's, for each way to prefer exits", async (visit) => {
  await visit.open("strategy");
  for (let choice = 0; choice < 8; ++choice) {
    const exits = [
      ["AB", "AC"],
      ["BA", "BC"],
      ["CA", "CB"],
    ].map((pair, peg) => {
      return (choice >> peg) % 2 === 1 ? pair.reverse() : pair;
    });
    const strategy = [0, 1].flatMap((rank) => exits.map((pair) => pair[rank])).join(" ");
    await visit.enter(visit.field("Strategy"), strategy);
    for (const disks of ["1", "6", "64"]) {
      await visit.field("Disks").fill(disks);
      assert.equal(await visit.text("count"), grouped(hanoi("count", { disks, strategy })));
      assert.equal(await visit.part("triangle").isVisible(), disks !== "64");
    }
  }
});

inBrowser("the run is the command's, and ends in its corner of the triangle", async (visit) => {
  const puzzle = { disks: "3", strategy: hint };
  await visit.open("strategy", puzzle);
  for (let move = 1; move <= 17; ++move) {
    await visit.click("One move forward");
    const [at] = recordsOf<{ position: string }>(hanoi(`at --json --move ${move}`, puzzle));
    assert.equal(await visit.board(), at?.position);
  }
  const traced = (await visit.part("traced").getAttribute("d"))?.split("L");
  assert.equal(new Set(traced).size, 18);
  assert.match(traced?.at(-1) ?? "", /^0,0\.866/); // B
});

inBrowser("keys and dragging rank the moves, and the address follows", async (visit) => {
  const { page } = visit;
  await visit.open("strategy", "disks=30&strategy=AB+BA+CA+BC+CB+AC");
  assert.equal(await visit.text("count"), "137,260,754,729,765");

  await visit.part("grip").nth(3).focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  assert.equal(await visit.address(), "#strategy?disks=30&strategy=AB+BC+BA+CA+CB+AC");
  assert.equal(await visit.text("count"), "1,073,741,823");

  await visit.drag(visit.part("grip").last(), visit.part("grip").first());
  await page.reload();
  assert.equal(await visit.field("Strategy").inputValue(), "AC AB BC BA CA CB");
  await page.goBack();
  await visit.screen.getByText("1,073,741,823", { exact: true }).first().waitFor();
});

inBrowser("the slider and the field reach move 2^63 of the legend", async (visit) => {
  await visit.open("strategy");
  await visit.screen.getByRole("link").click();
  await visit.screen.getByText("disk 64, A to C").waitFor();

  await visit.part("grip").first().click(); // the order is the same, so the run keeps its place
  assert.match(await visit.text("caption"), /^Last move: disk 64/);

  await visit.part("slider").fill("0");
  assert.equal(await visit.board(), "A".repeat(64));
  await visit.part("slider").fill("500");
  assert.equal(await visit.part("number").inputValue(), "9,223,372,036,854,775,808");
  assert.equal(await visit.board(), "C" + "B".repeat(63));
  assert.match(await visit.text("time"), /292,271,023,045 years/); // 2^63 / 31,557,600

  await visit.enter(visit.part("number"), "18,446,744,073,709,551,615");
  assert.equal(await visit.board(), "C".repeat(64));
  await visit.enter(visit.part("number"), "2^64");
  assert.match(
    await visit.text("refusal"),
    /expected a whole number from 0 to 18446744073709551615/,
  );
  assert.equal(await visit.part("number").inputValue(), "2^64");
});

inBrowser("it plays at the chosen speed, and pauses", async (visit) => {
  const { clock } = visit.page;
  await clock.install({ time: 0 });
  await visit.open("strategy", { disks: "10", strategy: hint });
  await clock.pauseAt(1_000_000);
  await visit.field("Speed").selectOption("10");
  await visit.click("Play");
  await clock.runFor(1950);
  await visit.click("Pause");
  await clock.runFor(1000);
  assert.equal(await visit.part("number").inputValue(), "20");
});

inBrowser(
  "it offers each family, and says when the run ends and why the triangle goes",
  async (visit) => {
    await visit.open("strategy", { disks: "5" });
    const counts = { "2ⁿ − 1": 2 ** 5 - 1, "3ⁿ⁻¹": 3 ** 4, "2·3ⁿ⁻¹ − 1": 2 * 3 ** 4 - 1 };
    for (const [family, count] of Object.entries(counts)) {
      await visit.click(family);
      assert.equal(await visit.text("count"), String(count));
      assert.equal(await visit.screen.locator("[aria-pressed=true]").innerText(), family);
    }
    await visit.enter(visit.part("number"), "161");
    assert.match(await visit.text("caption"), /ends the run: the tower stands on peg B$/);
    for (const disks of ["6", "7"]) {
      await visit.field("Disks").fill(disks);
      assert.equal(await visit.part("no-triangle").isVisible(), disks === "7");
    }
  },
);

inBrowser("the Move field takes its own text when edited, and a power", async (visit) => {
  await visit.open("strategy", { disks: "64", strategy: hint, move: "1234" });
  const number = visit.part("number");
  for (const key of ["End", "5", "Enter"]) await number.press(key);
  assert.equal(await number.inputValue(), "12,345");
  for (const [text, moves] of [
    ["1,23", 123n],
    ["2^64-1", 18446744073709551615n],
    ["10^18", 1000000000000000000n],
    ["2·3^4 + 1", 163n],
  ] as const) {
    await visit.enter(number, text);
    assert.equal(await number.inputValue(), grouped(String(moves)));
  }
  for (const text of ["2^2-5", "1.5", "2^", "-1"]) {
    await visit.enter(number, text);
    assert.match(await visit.text("refusal"), /expected a whole number/, text);
  }
});

inBrowser(
  "the three families show three routes from their start, and their buttons stay in view",
  async (visit) => {
    for (const query of ["", "disks=30&move=9", "disks=4&move=9"]) {
      await visit.open("strategy", query);
      const routes = new Set();
      for (const family of await visit.part("examples").getByRole("button").all()) {
        await visit.click("One move forward");
        await family.tap();
        assert.equal(await visit.board(), "AAAA");
        routes.add(await visit.part("ahead").getAttribute("d"));
        assert.equal(await visit.page.evaluate(() => scrollY), 0);
      }
      assert.equal(routes.size, 3);
    }
    const line = await visit.part("ahead").evaluate((route) => {
      const { vectorEffect, strokeWidth } = getComputedStyle(route);
      return [vectorEffect, strokeWidth];
    });
    assert.deepEqual(line, ["non-scaling-stroke", "2px"]);
  },
  phone,
);

inBrowser("a dragged move is marked, and Escape puts it back", async (visit) => {
  const { mouse, keyboard } = visit.page;
  await visit.open("strategy");
  const before = await visit.part("grip").allInnerTexts();
  await visit.part("grip").last().hover();
  await mouse.down();
  const { x, y } = (await visit.part("grip").first().boundingBox()) ?? assert.fail();
  await mouse.move(x + 5, y + 5);
  assert.match(await visit.text("dragged"), /A → C/);
  await keyboard.press("Escape");
  await mouse.move(x + 5, y + 50);
  await mouse.up();
  assert.equal(await visit.part("dragged").count(), 0);
  assert.deepEqual(await visit.part("grip").allInnerTexts(), before);
  assert.equal(await visit.field("Strategy").inputValue(), hint);
});
