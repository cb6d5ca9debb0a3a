import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { drawnIn, hanoi, inBrowser, phone, setting, type Options } from "./support";

const listing = (name: string) => readFileSync(`${setting("LISTINGS")}/${name}`, "utf8");

/** "2 --row 'put {disk} on {to}'" as the keys of an address. */
function optionsOf(call: string): Options {
  const [disks = "", ...options] = call.split(" --");
  const pairs = options.map((option) => /(\S+) '?([^']*)/.exec(option)?.slice(1) ?? []);
  return { disks, ...(Object.fromEntries(pairs) as Options) };
}

/** The command names its options, and the page its fields. */
const withoutAdvice = (finding: string) =>
  finding.replace(/; (--|the field |`hanoi|paste ).*|--(first-peg|to) |(First peg|To) set to /, "");

inBrowser("each listing gets the command's report", async (visit) => {
  const rows = listing("expected.tsv").trim().split("\n").slice(1);
  assert.ok(rows.length > 100);
  let opened = "";
  for (const row of rows) {
    const [file = "", call = "", verdicts = ""] = row.split("\t");
    if (call !== opened) await visit.open("check", optionsOf(call));
    opened = call;
    await visit.reply().fill(listing(file));
    assert.match(await visit.text("verdict"), new RegExp(`^(${verdicts})\\b`, "i"), file);

    const [report = ""] = hanoi("check", optionsOf(call), listing(file)).split("\n\n");
    const findings = report
      .split("\n")
      .slice(1)
      .flatMap((line) => [line.slice(2, 19).trim(), line.slice(19)]);
    const shown = await visit.part("findings").locator("> *").allTextContents();
    assert.deepEqual(shown.map(withoutAdvice), findings.map(withoutAdvice), file);
    assert.doesNotMatch(shown.join(), /--[a-z]|hanoi/, file);
  }
});

inBrowser(
  "it steps to the wasted move and the illegal one, and marks their lines",
  async (visit) => {
    await visit.open("check", { disks: "2", to: "any" });
    await visit.reply().fill("My moves:\r\n\r\nA -> B\r\nB -> C\r\nA -> C\r\nA -> B\r\n");
    const marked = visit.screen.locator("[aria-current=true] code");
    assert.equal(await visit.text("place"), "Line 5: illegal");
    assert.equal(await marked.innerText(), "A -> C");
    assert.equal(await visit.board(), "AC");

    await visit.part("slider").fill("0");
    await visit.field("Speed").selectOption("10000");
    await visit.click("Play");
    assert.equal(await visit.text("place"), "Line 4: wasted");
    assert.equal(await marked.innerText(), "B -> C");
    await visit.click("One move back");
    assert.equal(await visit.board(), "AB");

    await visit.reply().fill("AB\nBA AB AB BC");
    assert.equal(await visit.text("place"), "Line 2, move 3 of that line: illegal");
  },
);

inBrowser("what is pasted stays text, and too much is refused", async (visit) => {
  const markup = `<img src="x" onerror="console.log('ran')"> &amp; <b>`;
  await visit.open("check", { disks: "1" });
  await visit.reply().fill(markup);
  assert.equal(await visit.part("excerpt").locator("code").innerText(), markup);

  for (const flood of ["AC ".repeat(70_000), "AC\n".repeat(20_000)]) {
    await visit.reply().fill(markup);
    await visit.page.keyboard.insertText(flood);
    assert.match(await visit.problem(), /the page takes 200 KB in 20,000 lines$/);
    assert.equal(await visit.part("verdict").isVisible(), false);
    assert.equal(await visit.reply().inputValue(), markup);
  }
});

inBrowser("in a list on one line, the move itself is marked", async (visit) => {
  await visit.open("check", { disks: "2" });
  const marked = () =>
    visit.screen
      .locator("mark")
      .evaluate((mark) => [mark.previousSibling?.textContent, mark.textContent]);
  const lines = [
    ["AB BA AB ", "AB", " BC"],
    [`${"Let me think. ".repeat(9)}moves = [`, "[2, 0, 2]", "]"],
    ["Draft: AB AB. Final answer: AB, ", "AB", ", AC"],
    [String.raw`{"text": "\u00e9\nA to B\nB to A\nA to B\n`, "A to B", String.raw`\nB to C"}`],
  ];
  for (const pieces of lines) {
    await visit.reply().fill(pieces.join(""));
    assert.deepEqual(await marked(), pieces.slice(0, 2));
    const { x, width } = (await visit.screen.locator("mark").boundingBox()) ?? assert.fail();
    const box = (await visit.part("excerpt").boundingBox()) ?? assert.fail();
    assert.ok(x >= box.x && x + width <= box.x + box.width);
  }
});

inBrowser("the verdict names the puzzle, and says if a solution is longer", async (visit) => {
  await visit.open("check", { disks: "2", from: "AB", to: "B" });
  assert.equal(await visit.text("verdict"), "Paste an answer");
  await visit.reply().fill("BA AC AB CB");
  assert.equal(await visit.text("verdict"), "Solved in 4 moves, 1 more than the shortest");
  assert.equal(await visit.text("graded"), "2 disks, from AB to B");
  assert.equal(await drawnIn(visit.part("start")), "AB");
  assert.equal(await drawnIn(visit.part("goal")), "BB");
});

inBrowser("one click sets the disks that a reply is meant for", async (visit) => {
  for (const format of ["letters", "words"]) {
    for (const disks of ["2", "5"]) {
      await visit.open("check", { disks: "3" });
      await visit.reply().fill(hanoi("moves", { disks, format }));
      await visit.click(`Grade it on ${disks} disks`);
      assert.equal(await visit.text("verdict"), "Solved");
      assert.equal(await visit.part("fitting").isVisible(), false);
    }
  }
  for (const text of ["AC AB", "Move disk 12 from A to C", "1 A C\n2 A B\n70 C B"]) {
    await visit.reply().fill(text);
    assert.equal(await visit.part("fitting").isVisible(), false, text);
  }
});

inBrowser("a paste over a long reply does not stop the page", async (visit) => {
  await visit.open("check", { disks: "14" });
  // The cause: with any such part, Chromium deletes the lines in quadratic time.
  const folded = await visit.page.locator("details").evaluateAll((folds) => {
    return folds.map((fold) => getComputedStyle(fold, "::details-content").contentVisibility);
  });
  assert.ok(!folded.includes("hidden"));
  assert.equal(await visit.field("Row").isVisible(), false);

  await visit.reply().click();
  await visit.paste(hanoi("moves", { disks: "14", format: "letters" }));
  assert.equal(await visit.text("verdict"), "Solved");
  await visit.page.keyboard.press("Control+a");
  await visit.paste("AC AB CB");
  assert.equal(await visit.text("verdict"), "Unsolved");
});

inBrowser(
  "a paste replaces the sample, and Clear makes room for the next answer",
  async (visit) => {
    const right = hanoi("moves", { disks: "3" });
    const byKeyboard = (text: string) => visit.page.keyboard.insertText(text);
    for (const paste of [(text: string) => visit.paste(text), byKeyboard]) {
      await visit.open("check");
      await visit.reply().tap();
      await paste(right);
      assert.equal(await visit.reply().inputValue(), right);
      await paste("\nCA CB");
      assert.equal(await visit.reply().inputValue(), `${right}\nCA CB`);

      await visit.click("Clear");
      assert.equal(await visit.text("verdict"), "Paste an answer");
      await visit.page.keyboard.press("Control+z");
      assert.match(await visit.reply().inputValue(), /CA CB$/);
      await visit.click("Clear");
      await paste(right);
      assert.equal(await visit.text("verdict"), "Solved");
      await visit.page.evaluate(() => sessionStorage.clear());
    }
    await visit.open("check");
    await visit.reply().pressSequentially("x");
    assert.match(await visit.reply().inputValue(), /Move disk 3/);
  },
  phone,
);

inBrowser("each number in the excerpt stands beside its own line", async (visit) => {
  await visit.open("check", { disks: "2" });
  for (const lines of [
    ["Final answer:", "AB", "AB", "", "My draft was:", "AB AC BC"],
    ["```", "A -> B", "C -> A", "```", "Or else:", "A -> B", "A -> C", "B -> C"],
    ["A to B", "2 and 3", "A to B"],
    ["AB BA AB BA AB AC BC", "", "Or else:", "", "AB", "AC"],
  ]) {
    await visit.reply().fill(lines.join("\n"));
    assert.equal(await visit.text("verdict"), "Unreadable");
    assert.match(await visit.text("place"), /^Line \d: unreadable$/);
    for (const row of await visit.part("excerpt").locator("li").all()) {
      const number = Number(await row.locator(".line").textContent());
      assert.equal(await row.locator("code").textContent(), lines[number - 1]);
    }
  }
});

inBrowser(
  "an unusual puzzle is named, and one button leads back",
  async (visit) => {
    await visit.open("sheet", { disks: "3", pegs: "4", distance: "3" });
    await visit.follow(() => visit.screen.getByRole("link").first().tap());
    await visit.reply().fill(hanoi("moves", { disks: "3" }));
    assert.match(await visit.text("changes"), /^pegs 4, from [A-D]{3}, to [A-D]{3}$/);
    await visit.click("Usual puzzle");
    assert.equal(await visit.text("verdict"), "Solved");
    assert.equal(await visit.address(), "#check?disks=3");
    assert.equal(await visit.part("unusual").isVisible(), false);

    await visit.open("play", { disks: "3", from: "a", to: "CCC" });
    assert.equal(await visit.part("unusual").isVisible(), false);
    await visit.click("Random puzzle");
    assert.match(await visit.text("changes"), /^seed \d+$/);
    await visit.click("Usual puzzle");
    assert.deepEqual([await visit.board(), await drawnIn(visit.part("goal"))], ["AAA", "CCC"]);
  },
  phone,
);
