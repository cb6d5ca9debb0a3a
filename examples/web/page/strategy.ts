import { drawTriangle } from "./diagrams";
import { counted, enter, field, find, grouped, part, write } from "./dom";
import { Player } from "./player";
import { Ranking } from "./ranking";
import type { Screen } from "./screen";
import { Tower } from "./tower";

/** "2 * 3^(n-1) - 1" as on paper. */
const typeset = (formula: string) =>
  formula.replace("^(n-1)", "ⁿ⁻¹").replace("^n", "ⁿ").replace(" * ", "·").replaceAll("-", "−");

export const strategyScreen: Screen = (root, engine, remember) => {
  const ranking = new Ranking(part(root, "ranking"), (order) => {
    enter(field(root, "strategy"), order.join(" "));
  });
  let trace: ((moves: number) => void) | undefined;
  const player = new Player<string[] | undefined>(
    part(root, "player"),
    new Tower(part(root, "board")),
    (passedOver, moves) => {
      ranking.explain(passedOver);
      trace?.(Number(moves));
    },
    (moves) => remember({ move: moves > 0n ? String(moves) : undefined }),
  );

  const disks = field(root, "disks");
  const slider = find(root, ".disks-slider", HTMLInputElement);
  slider.oninput = () => (disks.value = slider.value);
  const examples = [...part(root, "examples").querySelectorAll("button")];
  for (const example of examples) {
    example.onclick = () => {
      // On fewer disks two of the families make the same run, and on more there is no triangle.
      if (!/^[3-6]$/.test(disks.value)) disks.value = "4";
      enter(field(root, "strategy"), example.value);
      player.jump(0n);
    };
  }

  return (options) => {
    player.pause();
    const run = engine.strategy(options);
    if (run instanceof Error) return run;

    slider.value = disks.value;
    write(root, "count", grouped(run.film.length));
    write(root, "task", `${run.film.length === 1n ? "move" : "moves"}, to peg ${run.end}`);
    write(root, "family", `${typeset(run.family)}, one of ${run.familySize} such strategies`);
    write(root, "recurrence", typeset(run.recurrence));
    const ratio = run.ratio.replace(/\d+/, (whole) => grouped(BigInt(whole)));
    const comparison = ratio === "1" ? "this is it" : `this is ${ratio} times as long`;
    write(root, "shortest", `${counted(run.shortest, "move")}; ${comparison}`);
    for (const example of examples) {
      example.setAttribute("aria-pressed", String(example.textContent === typeset(run.family)));
    }

    part(root, "triangle").hidden = !run.triangle;
    part(root, "no-triangle").hidden = !!run.triangle;
    trace = run.triangle && drawTriangle(find(root, ".graph", SVGGElement), run.triangle);
    ranking.show(run.ranking);
    player.load(run.film, options.move);
  };
};
