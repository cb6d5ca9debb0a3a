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

  const answers = await visit.part("answers").locator("li").allInnerTexts();
  tasks.forEach(({ from, to }, index) => {
    const [report] = recordsOf<Options>(
      hanoi("check --json", { ...rules, from, to }, answers[index]),
    );
    assert.deepEqual([report?.verdict, report?.legal_moves], ["solved", 12]);
  });
});

inBrowser("in print there are no controls, and the answers have their own page", async (visit) => {
  await visit.open("sheet", { count: "1" });
  await visit.page.emulateMedia({ media: "print" });
  assert.equal(await visit.page.locator("a:visible, button:visible, input:visible").count(), 0);
  const pages = (await visit.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  assert.equal(pages?.length, 2);
});
