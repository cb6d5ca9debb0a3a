import type { Options, Place } from "hanoi-engine";
import { button, counted, enter, field, find, html, part, write } from "./dom";
import { keep, recall } from "./kept";
import { Player } from "./player";
import type { Screen } from "./screen";
import { Tower } from "./tower";

const linesShown = 7;
const charactersShown = 500;

const linesOf = (text: string) => text.split(/\r\n|[\r\n\u2028\u2029]/);
const fits = (text: string) => new Blob([text]).size <= 200_000 && linesOf(text).length <= 20_000;
const tooLong = "the text is too long: the page takes 200 KB in 20,000 lines";

const cut = (text: string) =>
  text.length > charactersShown ? `${text.slice(0, charactersShown)}…` : text;

/** The lines around a move, with the move itself marked and in sight. */
function showPlace(root: HTMLElement, lines: string[], { line, ordinal, mark, pieces }: Place) {
  const excerpt = part(root, "excerpt");
  const [before = "", own = "", after = ""] = pieces ?? [];
  const lead = before.length > charactersShown ? `…${before.slice(-charactersShown)}` : before;
  const marked = html("mark", "", own);
  const first = Math.max(0, Math.min(line - Math.ceil(linesShown / 2), lines.length - linesShown));
  const rows = lines.slice(first, first + linesShown).map((text, index) => {
    const number = first + index + 1;
    const shown = number === line && pieces ? [lead, marked, cut(after)] : [cut(text)];
    const row = html("li", "", html("span", "line", String(number)), html("code", "", ...shown));
    row.setAttribute("aria-current", String(number === line));
    return row;
  });
  excerpt.replaceChildren(...rows);
  excerpt.dataset.mark = mark;
  excerpt.scrollTo(
    marked.offsetLeft + Math.min(marked.offsetWidth + 40 - excerpt.offsetWidth, 0),
    rows[line - first - 2]?.offsetTop ?? 0,
  );

  const place = ordinal > 1 ? `Line ${line}, move ${ordinal} of that line` : `Line ${line}`;
  write(root, "place", line === 0 ? "The text" : place + (mark && `: ${mark}`));
}

const keyOf = ({ disks, pegs = "3", allow = "all", from, to }: Options) =>
  `reply ${String([disks, pegs, allow, from, to])}`;

export const checkScreen: Screen = (root, engine) => {
  const reply = find(root, "textarea", HTMLTextAreaElement);
  const [start, goal] = [new Tower(part(root, "start")), new Tower(part(root, "goal"))];
  let lines: string[] = [];
  let isPasteRefused = false;
  let isEdited = false;
  let isFirst = true;
  reply.oninput = () => (isEdited = true);
  const player = new Player<Place>(part(root, "player"), new Tower(part(root, "board")), (at) => {
    showPlace(root, lines, at);
  });

  reply.addEventListener("beforeinput", (event) => {
    const { data, inputType } = event;
    if (!data) return;
    // A phone's keyboard pastes as if several words were typed at once.
    const isPaste =
      inputType === "insertFromPaste" || (inputType === "insertText" && /\S\s+\S/.test(data));
    if (isPaste && reply.value === reply.defaultValue) reply.select();

    // Too much is refused before the browser lays it out, which is what would take the time.
    const kept = reply.value.slice(0, reply.selectionStart) + reply.value.slice(reply.selectionEnd);
    if (fits(kept + data)) return;
    event.preventDefault();
    isPasteRefused = true;
    enter(reply, reply.value);
    isPasteRefused = false;
  });
  button(root, "clear").onclick = () => {
    reply.focus();
    reply.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- no other way can be undone
    document.execCommand("delete");
  };

  function offer(name: string, text: string | false, act: () => void) {
    Object.assign(button(root, name), { hidden: !text, textContent: text, onclick: act });
  }

  return (options, source) => {
    player.pause();
    // A link brings back its puzzle's reply, and a reload the one that was shown. When a field
    // changes the reply goes along, but replaces no other until it is edited.
    const key = keyOf(options);
    const own = recall(key) ?? (key === keyOf({ disks: "3" }) ? reply.defaultValue : "");
    const wasShown = isFirst && recall("shown puzzle") === key;
    if (source === "link") reply.value = wasShown ? (recall("shown reply") ?? "") : own;
    if (isPasteRefused || !fits(reply.value)) return new Error(tooLong);
    if (isEdited || !own) keep(key, reply.value);
    keep("shown puzzle", key);
    keep("shown reply", reply.value);
    isEdited = isFirst = false;

    lines = linesOf(reply.value);
    const report = engine.check(options, lines.join("\n"));
    if (report instanceof Error) return report;

    const isBlank = reply.value.trim() === "";
    field(root, "pegs").valueAsNumber = report.rules.pegs;
    write(root, "verdict", isBlank ? "Paste an answer" : report.words);
    part(root, "verdict").dataset.outcome = isBlank ? "" : report.verdict;
    write(root, "graded", report.puzzle);
    start.show(report.start);
    goal.show(report.goal);
    const findings = report.findings.map(([label, text]) => {
      return [html("dt", "", label), html("dd", "", text)];
    });
    part(root, "findings").replaceChildren(...findings.flat());
    part(root, "findings").hidden = isBlank;

    const { wasted = 0n, fault = 0n, fittingDisks = 0 } = report;
    const faultName = report.verdict === "illegal" ? "Illegal move" : "Unreadable line";
    offer("to-wasted", wasted > 0n && "First wasted move", () => player.jump(wasted));
    offer("to-fault", fault > 0n && !isBlank && faultName, () => player.jump(fault));
    offer(
      "fitting",
      fittingDisks > 0 && `Grade it on ${counted(BigInt(fittingDisks), "disk")}`,
      () => {
        enter(field(root, "disks"), String(fittingDisks));
      },
    );

    player.load(report.film, String(isBlank ? 0n : fault || wasted), report.wasted);
  };
};
