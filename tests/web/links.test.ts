import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { drawnIn, inBrowser, setting } from "./support";

inBrowser("a link that was stored with a release opens on the same position", async (visit) => {
  const rows = readFileSync(setting("LINKS"), "utf8").trim().split("\n").slice(1);
  assert.notEqual(rows.length, 0);
  for (const row of rows) {
    const [screen = "", query, position] = row.split(/[?\t]/);
    await visit.open(screen, query);
    // Check draws only once it has a reply. This one's first move is illegal, so it shows the start.
    if (screen === "check") await visit.screen.locator("textarea").fill("X>Y");
    assert.equal(await visit.problem(), "", row);
    assert.equal(
      await drawnIn(visit.screen.locator(".board, .puzzles .tower").first()),
      position,
      row,
    );
  }
});
