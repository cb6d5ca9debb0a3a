import assert from "node:assert/strict";
import { drawnIn, grouped, hanoi, inBrowser, phone, recordsOf, type Options } from "./support";

inBrowser("clicks, drags and keys move disks, and an illegal move is refused", async (visit) => {
  const { keyboard } = visit.page;
  await visit.open("play", { disks: "2" });
  await visit.peg("A").click();
  await visit.peg("C").click();
  assert.equal(await visit.board(), "AC");
  assert.equal(await visit.text("score"), "1 move made");

  await keyboard.type("ac");
  assert.match(await visit.text("words"), /^Illegal: a larger disk on a smaller: disk 2 on disk 1/);
  await keyboard.type("b");
  assert.equal(await visit.text("words"), "Illegal: peg B is empty.");
  await visit.drag(visit.peg("C"), visit.peg("B"));
  assert.equal(await visit.board(), "AB");

  await visit.field("Distance left").check();
  assert.equal(await visit.text("score"), "2 moves made, 2 moves to go");
  await visit.click("Undo");
  assert.equal(await visit.board(), "AC");
  await keyboard.type("3213");
  await visit.peg("B").press("Enter");
  await visit.peg("C").press("Space");
  assert.match(
    await visit.text("words"),
    /^Solved in 4 moves: 1 more than the shortest, which has 3/,
  );

  await visit.click("Start again");
  await keyboard.type("a");
  assert.equal(await visit.board(), "A?");
  await keyboard.press("Escape");
  assert.equal(await visit.board(), "AA");

  await visit.screen.locator("[name=allow]").press("ArrowDown");
  await keyboard.type("ab");
  assert.equal(await visit.address(), "#play?disks=2&allow=cyclic");
  assert.equal(await visit.board(), "AB");
});

inBrowser(
  "taps move disks on a phone",
  async (visit) => {
    await visit.open("play", { disks: "1", allow: "cyclic" });
    for (const letter of "AC") await visit.peg(letter).tap();
    assert.equal(await visit.text("words"), "Illegal: the rules allow no move from A to C.");
    assert.equal(await visit.part("rules").locator("path").count(), 3);
    for (const letter of "ABBC") await visit.peg(letter).tap();
    assert.equal(await visit.text("words"), "Solved in 2 moves: a shortest solution.");
  },
  phone,
);

inBrowser("hints solve a puzzle in as many moves as the command counts", async (visit) => {
  const puzzles: Options[] = [
    { disks: "4", pegs: "4", allow: "linear", from: "ABBA", to: "D" },
    { disks: "3", allow: "cyclic", from: "ABB", to: "BAA" },
    { disks: "3", pegs: "5", allow: "star" },
    { disks: "2", allow: "AB BC CD DA" },
    { disks: "7", pegs: "6" },
  ];
  for (const puzzle of puzzles) {
    await visit.open("play", puzzle);
    const count = hanoi("count", puzzle);
    for (let move = 0; move < Number(count); ++move) {
      await visit.page.keyboard.press("h");
      await visit.page.keyboard.type((await visit.text("words")).replace(/.*(.) to (.)\./, "$1$2"));
    }
    assert.equal(await visit.text("words"), `Solved in ${count} moves: a shortest solution.`);
    assert.equal(await visit.board(), await drawnIn(visit.part("goal")));
  }
});

inBrowser("a random puzzle is the command's for its seed", async (visit) => {
  for (const puzzle of [
    { disks: "5", pegs: "4" },
    { disks: "64", pegs: "3" },
  ]) {
    await visit.open("play", puzzle);
    await visit.click("Random puzzle");
    const seed = await visit.field("Seed").inputValue();
    const [task] = recordsOf<Options>(hanoi("tasks", { ...puzzle, seed }));
    assert.equal(await visit.board(), task?.from, seed);
    assert.equal(await drawnIn(visit.part("goal")), task?.to, seed);
    await visit.click("Show me");
    assert.equal(await visit.text("length"), grouped(task?.optimal_moves ?? ""), seed);
  }
});

inBrowser("Show me names the calls of the recursion, and keeps the game", async (visit) => {
  const stacks: string[][] = [];
  const solve = (disks: number, from: string, spare: string, to: string, above: string[]) => {
    if (disks === 0) return;
    const calls = [...above, `hanoi(${disks}, ${from} → ${to})`];
    solve(disks - 1, from, to, spare, calls);
    stacks.push(calls);
    solve(disks - 1, spare, from, to, calls);
  };
  solve(4, "A", "B", "C", []);

  await visit.open("play", { disks: "4", move: "0" });
  for (const calls of stacks) {
    await visit.click("One move forward");
    assert.deepEqual(await visit.part("calls").locator("li").allInnerTexts(), calls);
  }
  await visit.click("Back to my game");
  await visit.page.keyboard.type("ab");
  await visit.click("Show me");
  assert.equal(await visit.text("length"), "14");
  await visit.click("Back to my game");
  await visit.page.getByRole("link", { name: "Sheet" }).click();
  await visit.page.getByRole("link", { name: "Play" }).click();
  await visit.part("score").waitFor();
  assert.equal(await visit.board(), "AAAB");
});

inBrowser("Show me gives a shortest way after a longer solution", async (visit) => {
  await visit.open("play", { disks: "1" });
  await visit.page.keyboard.type("abbc");
  await visit.click("Show me");
  assert.equal(await visit.text("length"), "1");
});

inBrowser("a random puzzle is not over in a move or two", async (visit) => {
  await visit.open("play", { disks: "3" });
  await visit.field("Distance left").check();
  // By chance alone, 20 puzzles would all be longer than two moves once in 300 times.
  for (let round = 0; round < 20; ++round) {
    await visit.click("Random puzzle");
    assert.match(await visit.text("score"), /[4-7] moves to go/);
  }
});

inBrowser("on many pegs, Random puzzle says that it is at work", async (visit) => {
  await visit.open("play", { disks: "5", pegs: "6" });
  const words = await visit.part("random").evaluate((random: HTMLElement) => {
    random.click();
    return random.textContent;
  });
  assert.equal(words, "Drawing…");
  await visit.screen.getByText("Random puzzle").waitFor();
  assert.match(await visit.address(), /seed=\d+/);
});
