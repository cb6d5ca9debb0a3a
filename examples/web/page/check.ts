import type { Place } from "hanoi-engine";
import { button, counted, field, find, html, part, write } from "./dom";
import { Player } from "./player";
import type { Screen } from "./screen";
import { Tower } from "./tower";

const mostCharacters = 200_000;
const linesShown = 7;
const tooLong = (size: number) =>
  `the text would have ${counted(BigInt(size), "character")}; the page takes 200,000, ` +
  "and the command hanoi check any number";

/** The lines around a move, with its own marked. */
function excerpt(lines: string[], { line, mark }: Place) {
  const first = Math.max(0, Math.min(line - Math.ceil(linesShown / 2), lines.length - linesShown));
  return lines.slice(first, first + linesShown).map((text, index) => {
    const number = first + index + 1;
    const row = html("li", "", html("span", "line", String(number)), html("code", "", text));
    if (number === line) {
      row.className = `current ${mark}`;
      row.append(html("b", "", `◀ ${mark}`));
    }
    return row;
  });
}

export const checkScreen: Screen = (root, engine) => {
  const reply = find(root, "textarea", HTMLTextAreaElement);
  let lines: string[] = [];
  const player = new Player<Place>(part(root, "player"), new Tower(part(root, "board")), (at) => {
    part(root, "excerpt").replaceChildren(...excerpt(lines, at));
  });

  // Refused before the browser lays it out, which is what would take the time.
  reply.addEventListener("beforeinput", (event) => {
    const kept = reply.value.length - (reply.selectionEnd - reply.selectionStart);
    const size = kept + (event.data?.length ?? 0);
    if (size > mostCharacters) event.preventDefault();
    write(root, "too-long", event.defaultPrevented ? `Not pasted: ${tooLong(size)}` : "");
  });

  function offerJump(name: string, moves?: bigint) {
    button(root, name).hidden = moves === undefined;
    button(root, name).onclick = () => player.jump(moves ?? 0n);
  }

  return (options) => {
    player.pause();
    if (reply.value.length > mostCharacters) return new Error(tooLong(reply.value.length));
    const report = engine.check(options, reply.value);
    if (report instanceof Error) return report;

    field(root, "pegs").valueAsNumber = report.rules.pegs;
    write(root, "verdict", report.verdict);
    part(root, "verdict").dataset.outcome = report.verdict;
    const findings = report.findings.map(([label, text]) => {
      return [html("dt", "", label), html("dd", "", text)];
    });
    part(root, "findings").replaceChildren(...findings.flat());
    offerJump("to-wasted", report.wasted);
    offerJump("to-fault", report.fault);
    button(root, "to-fault").textContent =
      report.verdict === "illegal" ? "Illegal move" : "Unreadable line";

    lines = reply.value.split(/[\n\u2028\u2029]/);
    player.load(report.film, String(report.fault ?? report.wasted ?? 0n), report.wasted);
  };
};
