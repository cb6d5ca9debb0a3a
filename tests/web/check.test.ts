import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hanoi, inBrowser, setting, type Options, type Visit } from "./support";

const listing = (name: string) => readFileSync(`${setting("LISTINGS")}/${name}`, "utf8");
const reply = (visit: Visit) => visit.screen.locator("textarea");

/** "2 --row 'put {disk} on {to}'" as the keys of an address. */
function optionsOf(call: string): Options {
  const [disks = "", ...options] = call.split(" --");
  const pairs = options.map((option) => /(\S+) '?([^']*)/.exec(option)?.slice(1) ?? []);
  return { disks, ...(Object.fromEntries(pairs) as Options) };
}

inBrowser("each listing gets the command's report", async (visit) => {
  const rows = listing("expected.tsv").trim().split("\n").slice(1);
  assert.ok(rows.length > 100);
  let opened = "";
  for (const row of rows) {
    const [file = "", call = "", verdicts = ""] = row.split("\t");
    if (call !== opened) await visit.open("check", optionsOf(call));
    opened = call;
    await reply(visit).fill(listing(file));
    assert.match(await visit.text("verdict"), new RegExp(`^(${verdicts})$`, "i"), file);

    const [report = ""] = hanoi("check", optionsOf(call), listing(file)).split("\n\n");
    const findings = report
      .split("\n")
      .slice(1)
      .flatMap((line) => [line.slice(2, 19).trim(), line.slice(19)]);
    assert.deepEqual(await visit.part("findings").locator("> *").allTextContents(), findings, file);
  }
});

inBrowser(
  "it steps to the wasted move and the illegal one, and marks their lines",
  async (visit) => {
    await visit.open("check", { disks: "2", to: "any" });
    await reply(visit).fill("My moves:\r\n\r\nA -> B\r\nB -> C\r\nA -> C\r\nA -> B\r\n");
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

    await reply(visit).fill("AB\nBA AB AB BC");
    assert.equal(await visit.text("place"), "Line 2, move 3 of that line: illegal");
  },
);

inBrowser("what is pasted stays text, and too much is refused", async (visit) => {
  const markup = `<img src="x" onerror="console.log('ran')"> &amp; <b>`;
  await visit.open("check", { disks: "1" });
  await reply(visit).fill(markup);
  assert.equal(await visit.part("excerpt").locator("code").innerText(), markup);

  for (const flood of ["AC ".repeat(70_000), "AC\n".repeat(20_000)]) {
    await reply(visit).fill(markup);
    await visit.page.keyboard.insertText(flood);
    assert.match(await visit.text("too-long"), /the page takes 200 KB in 20,000 lines/);
    assert.equal(await reply(visit).inputValue(), markup);
  }
});
