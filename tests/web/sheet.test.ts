import assert from "node:assert/strict";
import { drawnIn, hanoi, inBrowser, recordsOf, type Options } from "./support";

inBrowser("the puzzles are the command's, and the answers are shortest", async (visit) => {
  const rules = { disks: "4", pegs: "4", allow: "linear" };
  const request = { ...rules, count: "5", distance: "12", seed: "7" };
  await visit.open("sheet", request);
  assert.match(await visit.text("restriction"), /only between neighbouring pegs/);

  const towers = await visit.part("tower").all();
  const tasks = recordsOf<{ from: string; to: string }>(hanoi("tasks", request));
  assert.deepEqual(
    await Promise.all(towers.map(drawnIn)),
    tasks.flatMap(({ from, to }) => [from, to]),
  );

  const answers = await visit.part("answer").allInnerTexts();
  tasks.forEach(({ from, to }, index) => {
    const [report] = recordsOf<Options>(
      hanoi("check --json", { ...rules, from, to }, answers[index]),
    );
    assert.deepEqual([report?.verdict, report?.legal_moves], ["solved", 12]);
  });
});

inBrowser("in print there are no controls, and the answers have their own page", async (visit) => {
  await visit.open("sheet");
  await visit.page.emulateMedia({ media: "print" });
  assert.equal(await visit.page.locator("a:visible, button:visible, input:visible").count(), 0);
  const pages = (await visit.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  assert.equal(pages?.length, 2);
});

inBrowser("each puzzle's link opens Check, where the key's answer is right", async (visit) => {
  await visit.open("sheet", { disks: "3", pegs: "4", allow: "star", count: "3", seed: "5" });
  const settings = "Disks 3, Pegs 4, Allow star, Count 3, Distance 7, Seed 5";
  assert.deepEqual(await visit.part("settings").allInnerTexts(), [settings, settings]);
  const keys = await visit.part("answers").locator("li").allInnerTexts();
  assert.equal(keys.length, 3);
  for (const [index, key] of keys.entries()) {
    const [, from, to, answer = ""] = /From (\w+), To (\w+)\s+(.*)/.exec(key) ?? [];
    await visit.follow(() => visit.screen.getByRole("link").nth(index).click());
    assert.equal(await visit.reply().inputValue(), "");
    await visit.reply().fill(answer);
    assert.equal(await visit.text("verdict"), "Solved");
    assert.equal(await drawnIn(visit.part("start")), from);
    assert.equal(await drawnIn(visit.part("goal")), to);
    await visit.follow(() => visit.page.goBack());
  }
});

inBrowser("a sheet has room to write, and is not printed while it is refused", async (visit) => {
  await visit.open("sheet", { disks: "6", count: "1", distance: "40" });
  assert.equal(await visit.part("puzzles").locator(".blank").count(), 3);
  assert.match(await visit.text("title"), /Name/);
  await visit.field("Distance").fill("99");
  assert.equal(await visit.part("print").isDisabled(), true);
  await visit.page.emulateMedia({ media: "print" });
  assert.match(await visit.page.locator("body").innerText(), /^distance cannot be met[^\n]*$/i);
});
