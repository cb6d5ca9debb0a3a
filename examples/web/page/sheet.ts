import type { Position } from "hanoi-engine";
import { button, counted, enter, field, html, part, write } from "./dom";
import { newSeed, type Screen } from "./screen";
import { Tower } from "./tower";

const movesInLine = 14; // as they are written by hand

function figure(name: string, position: Position) {
  const tower = new Tower(html("div", ""));
  tower.show(position);
  return html("figure", "", html("figcaption", "", name), tower.root);
}

export const sheetScreen: Screen = (root, engine) => {
  button(root, "random").onclick = () => enter(field(root, "seed"), String(newSeed()));
  button(root, "print").onclick = () => print();

  return (options) => {
    const sheet = engine.sheet(options);
    if (sheet instanceof Error) return sheet;

    const distance = sheet.puzzles[0]?.answer.length ?? 0;
    field(root, "pegs").valueAsNumber = sheet.rules.pegs;
    write(root, "task", `Turn each start into its goal in ${counted(BigInt(distance), "move")}.`);
    write(root, "restriction", sheet.rules.restriction);
    for (const line of root.querySelectorAll(".settings")) line.textContent = sheet.settings;

    const { disks = "", allow = "all" } = options;
    part(root, "puzzles").replaceChildren(
      ...sheet.puzzles.map(({ start, goal }) => {
        const ends = { from: start.letters, to: goal.letters };
        const keys = new URLSearchParams({ disks, pegs: String(sheet.rules.pegs), allow, ...ends });
        const link = html("a", "", "Check an answer");
        link.setAttribute("href", `#check?${String(keys)}`);
        const length = Math.ceil(distance / movesInLine);
        const room = Array.from({ length }, () => html("div", "blank"));
        return html("li", "", figure("Start", start), figure("Goal", goal), ...room, link);
      }),
    );
    part(root, "answers").replaceChildren(
      ...sheet.puzzles.map(({ start, goal, answer }) => {
        const ends = html("div", "help", `From ${start.letters}, To ${goal.letters}`);
        return html("li", "", ends, html("div", "answer", answer.join(" ")));
      }),
    );
  };
};
