import type { Position } from "hanoi-engine";
import { button, counted, enter, field, html, part, write } from "./dom";
import { newSeed, type Screen } from "./screen";
import { Tower } from "./tower";

function figure(name: string, position: Position) {
  const tower = new Tower(html("div", ""));
  tower.show(position);
  return html("figure", "", html("figcaption", "", name), tower.root);
}

export const sheetScreen: Screen = (root, engine) => {
  button(root, "random").onclick = () => enter(field(root, "seed"), newSeed());
  button(root, "print").onclick = () => print();

  return (options) => {
    const sheet = engine.sheet(options);
    if (sheet instanceof Error) return sheet;

    const distance = counted(BigInt(sheet.puzzles[0]?.answer.length ?? 0), "move");
    field(root, "pegs").valueAsNumber = sheet.rules.pegs;
    write(root, "task", `Turn each start into its goal in ${distance}.`);
    write(root, "restriction", sheet.rules.restriction);
    part(root, "puzzles").replaceChildren(
      ...sheet.puzzles.map(({ start, goal }) => {
        return html("li", "", figure("Start", start), figure("Goal", goal));
      }),
    );
    part(root, "answers").replaceChildren(
      ...sheet.puzzles.map(({ answer }) => html("li", "", answer.join(" "))),
    );
  };
};
