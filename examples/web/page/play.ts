import type { Game, Options, Turn } from "hanoi-engine";
import { drawRules } from "./diagrams";
import { button, counted, enter, field, find, html, part, whileBusy, write } from "./dom";
import { Hand } from "./hand";
import { keep, recall } from "./kept";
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

export const playScreen: Screen = (root, engine, remember) => {
  const tower = new Tower(part(root, "board"));
  const goal = new Tower(part(root, "goal"));
  const player = new Player<string[] | undefined>(
    part(root, "player"),
    tower,
    (calls) => showCalls(root, calls),
    (moves) => remember({ move: String(moves) }),
  );
  const tellsDistance = find(root, ".tells-distance", HTMLInputElement);
  let game: Game | undefined;
  let last: Turn | undefined;
  let asked: Options = {};
  let name = ""; // of the puzzle, however its fields spell it
  let start = "";

  const hand = new Hand(part(root, "pegs"), tower, (peg) => {
    if (last?.outcome === "solved") return;
    take(last?.hand ? game?.play(last.hand.from, peg) : game?.lift(peg));
  });

  /** Keeps a turn and shows it, and so ends "Show me". */
  function take(turn?: Turn) {
    if (!turn) return;
    keep(name, turn.record);
    if (root.classList.contains("showing")) remember({ move: undefined, at: undefined });
    draw(turn);
  }

  function draw(turn: Turn) {
    if (!game) return;
    last = turn;
    player.pause();
    root.classList.remove("showing");
    hand.show(turn);
    const left = tellsDistance.checked ? `, ${counted(game.distance(), "move")} to go` : "";
    write(root, "score", `${counted(turn.made, "move")} made${left}`);
    write(root, "words", turn.words);
    part(root, "words").dataset.outcome = turn.outcome;
  }

  function showWay(at: string, move?: string) {
    const way = game?.way(at);
    if (!way || way instanceof Error) return way;
    if (last?.hand) draw({ ...last, hand: undefined, words: "" });
    root.classList.add("showing");
    player.load(way, move);
  }

  button(root, "undo").onclick = () => take(game?.undo());
  button(root, "hint").onclick = () => take(game?.hint());
  button(root, "restart").onclick = () => take(game?.restart());
  tellsDistance.onchange = () => take(last);
  button(root, "show-me").onclick = () => {
    const at = last && last.outcome !== "solved" ? last.position.letters : start;
    showWay(at);
    remember({ move: "0", at: at === start ? undefined : at });
    player.play();
    button(root, "toggle").focus();
  };
  button(root, "my-turn").onclick = () => {
    take(last);
    button(root, "show-me").focus();
  };

  // A seed draws the start, so the one that is set last stands. The other returns if that is emptied.
  const [from, seed] = [field(root, "from"), field(root, "seed")];
  let displaced = "";
  from.onfocus = seed.onfocus = () => (displaced = "");
  from.oninput = seed.oninput = ({ target }) => {
    const [edited, other] = target === from ? [from, seed] : [seed, from];
    displaced ||= other.value;
    other.value = edited.value ? "" : displaced;
  };
  const random = button(root, "random");
  function drawPuzzle() {
    from.value = field(root, "to").value = "";
    const good = engine.goodSeed({ ...asked, from: undefined, to: undefined }, newSeed());
    enter(seed, String(good instanceof Error ? newSeed() : good));
  }
  random.onclick = () => {
    if (field(root, "pegs").valueAsNumber > 4) whileBusy(random, "Drawing…", drawPuzzle);
    else drawPuzzle();
  };

  find(root, "form", HTMLFormElement).addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) part(root, "pegs").focus();
  });
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof HTMLInputElement && target.form;
    const isInPlay = !root.matches("[hidden], .showing, .refused");
    if (isTyping || ctrlKey || metaKey || altKey || !isInPlay) return;
    // A focused menu would also take the key, and pick the option that starts with it.
    if (/^\w$/.test(key)) event.preventDefault();
    hand.press(key);
    if (key.toLowerCase() === "u") take(game?.undo());
    if (key.toLowerCase() === "h") take(game?.hint());
  });

  return (options) => {
    player.pause();
    const puzzle = engine.play((asked = options));
    if (puzzle instanceof Error) return puzzle;

    game?.delete();
    game = puzzle.game;
    goal.show(puzzle.goal);
    drawRules(find(root, ".rules", SVGSVGElement), puzzle.rules, puzzle.start);
    write(root, "restriction", puzzle.rules.restriction);
    field(root, "pegs").valueAsNumber = puzzle.rules.pegs;
    from.placeholder = puzzle.start.letters;
    field(root, "to").placeholder = puzzle.goal.letters;
    start = puzzle.start.letters;
    name = `game ${String([start, puzzle.goal.letters, ...puzzle.rules.moves])}`;
    draw(game.resume(recall(name) ?? ""));
    if (options.move !== undefined) return showWay(options.at ?? start, options.move);
  };
};
