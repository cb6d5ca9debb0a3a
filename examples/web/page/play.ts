import type { Game, Turn } from "hanoi-engine";
import { drawRules } from "./diagrams";
import { button, counted, enter, field, find, html, part, write } from "./dom";
import { Hand } from "./hand";
import { Player } from "./player";
import { newSeed, type Screen } from "./screen";
import { Tower } from "./tower";

const callsShown = 6;

function showCalls(root: HTMLElement, calls?: string[]) {
  part(root, "recursion").hidden = !calls;
  const rows = (calls ?? []).map((call) => html("li", "", call));
  if (rows.length > callsShown) {
    const left = rows.length - callsShown + 1;
    rows.splice(1, left, html("li", "", `⋮ ${left} more`));
  }
  part(root, "calls").replaceChildren(...rows);
}

export const playScreen: Screen = (root, engine) => {
  const tower = new Tower(part(root, "board"));
  const goal = new Tower(part(root, "goal"));
  const player = new Player<string[] | undefined>(part(root, "player"), tower, (calls) => {
    showCalls(root, calls);
  });
  const tellsDistance = find(root, ".tells-distance", HTMLInputElement);
  let game: Game | undefined;
  let last: Turn | undefined;

  const hand = new Hand(part(root, "pegs"), tower, (peg) => {
    if (last?.outcome === "solved") return;
    take(last?.hand ? game?.play(last.hand.from, peg) : game?.lift(peg));
  });

  /** Shows a turn, and so ends "Show me". */
  function take(turn?: Turn) {
    if (!game || !turn) return;
    last = turn;
    player.pause();
    root.classList.remove("showing");
    hand.show(turn);
    const left = tellsDistance.checked ? `, ${counted(game.distance(), "move")} to go` : "";
    write(root, "score", `${counted(turn.made, "move")} made${left}`);
    write(root, "words", turn.words);
    part(root, "words").dataset.outcome = turn.outcome;
    button(root, "show-me").disabled = turn.outcome === "solved";
  }

  function showWay(move?: string) {
    if (!game || !last) return;
    take({ ...last, hand: undefined, words: last.hand ? "" : last.words });
    root.classList.add("showing");
    player.load(game.way(), move);
  }

  button(root, "undo").onclick = () => take(game?.undo());
  button(root, "hint").onclick = () => take(game?.hint());
  button(root, "restart").onclick = () => take(game?.restart());
  tellsDistance.onchange = () => take(last);
  button(root, "show-me").onclick = () => {
    showWay();
    player.play();
    button(root, "toggle").focus();
  };
  button(root, "my-turn").onclick = () => {
    take(last);
    button(root, "show-me").focus();
  };

  // A seed draws the start, so the one that is set last stands.
  field(root, "from").oninput = () => (field(root, "seed").value = "");
  field(root, "seed").oninput = () => (field(root, "from").value = "");
  button(root, "random").onclick = () => {
    field(root, "from").value = field(root, "to").value = "";
    enter(field(root, "seed"), newSeed());
  };

  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof HTMLInputElement && target.form;
    if (isTyping || ctrlKey || metaKey || altKey || !part(root, "pegs").offsetParent) return;
    // A focused menu would also take the key, and pick the option that starts with it.
    if (/^\w$/.test(key)) event.preventDefault();
    hand.press(key);
    if (key.toLowerCase() === "u") take(game?.undo());
    if (key.toLowerCase() === "h") take(game?.hint());
  });

  return (options) => {
    player.pause();
    const puzzle = engine.play(options);
    if (puzzle instanceof Error) return puzzle;

    game?.delete();
    game = puzzle.game;
    goal.show(puzzle.goal);
    drawRules(find(root, ".rules", SVGSVGElement), puzzle.rules, puzzle.start);
    write(root, "restriction", puzzle.rules.restriction);
    field(root, "pegs").valueAsNumber = puzzle.rules.pegs;
    field(root, "from").placeholder = puzzle.start.letters;
    field(root, "to").placeholder = puzzle.goal.letters;
    take(game.restart());
    if (options.move !== undefined) showWay(options.move);
  };
};
