import type { Place } from "hanoi-engine";
import { button, field, find, html, part, write } from "./dom";
import { Player } from "./player";
import type { Screen } from "./screen";
import { Tower } from "./tower";

const linesShown = 7;
const charactersShown = 500;

const linesOf = (text: string) => text.split(/\r\n|[\r\n\u2028\u2029]/);
const fits = (text: string) => new Blob([text]).size <= 200_000 && linesOf(text).length <= 20_000;
const limit = "the page takes 200 KB in 20,000 lines, and hanoi check any number";

/** The lines around a move, with its own marked. */
function showPlace(root: HTMLElement, lines: string[], { line, ordinal, mark }: Place) {
  const first = Math.max(0, Math.min(line - Math.ceil(linesShown / 2), lines.length - linesShown));
  const rows = lines.slice(first, first + linesShown).map((text, index) => {
    const number = first + index + 1;
    const shown = text.length > charactersShown ? `${text.slice(0, charactersShown)}…` : text;
    const row = html("li", "", html("span", "line", String(number)), html("code", "", shown));
    row.setAttribute("aria-current", String(number === line));
    return row;
  });
  part(root, "excerpt").replaceChildren(...rows);
  part(root, "excerpt").dataset.mark = mark;

  const place = ordinal > 1 ? `Line ${line}, move ${ordinal} of that line` : `Line ${line}`;
  write(root, "place", line === 0 ? "The text" : place + (mark && `: ${mark}`));
}

export const checkScreen: Screen = (root, engine) => {
  const reply = find(root, "textarea", HTMLTextAreaElement);
  let lines: string[] = [];
  const player = new Player<Place>(part(root, "player"), new Tower(part(root, "board")), (at) => {
    showPlace(root, lines, at);
  });

  // Refused before the browser lays it out, which is what would take the time.
  reply.addEventListener("beforeinput", (event) => {
    const kept = reply.value.slice(0, reply.selectionStart) + reply.value.slice(reply.selectionEnd);
    if (event.data && !fits(kept + event.data)) event.preventDefault();
    write(root, "too-long", event.defaultPrevented ? `Too long to paste: ${limit}.` : "");
  });

  function offerJump(name: string, moves?: bigint) {
    button(root, name).hidden = moves === undefined;
    button(root, name).onclick = () => player.jump(moves ?? 0n);
  }

  return (options) => {
    player.pause();
    if (!fits(reply.value)) return new Error(`the text is too long: ${limit}`);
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

    lines = linesOf(reply.value);
    player.load(report.film, String(report.fault ?? report.wasted ?? 0n), report.wasted);
  };
};
