import type { Point, Position, Rules, Run } from "hanoi-engine";
import { svg } from "./dom";

const line = (points: Point[]) => `M${points.join("L")}`;

/** The pegs in a ring, and an arrow for each allowed move. */
export function drawRules(root: SVGSVGElement, { moves }: Rules, { stacks }: Position) {
  const placeOf = (letter: string): Point => {
    const turn = (stacks.findIndex(({ peg }) => peg === letter) + 0.5) / stacks.length;
    return [-38 * Math.sin(2 * Math.PI * turn), 38 * Math.cos(2 * Math.PI * turn)];
  };
  const arrows = moves.map((move) => {
    const [[x, y], [toX, toY]] = [placeOf(move.charAt(0)), placeOf(move.charAt(1))];
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const tip = Math.hypot(toX - x, toY - y) - 11;
    const d = `M11,0H${tip}l-5,-2.2v4.4l5,-2.2`;
    return svg("path", { d, transform: `translate(${x} ${y}) rotate(${degrees})` });
  });
  const pegs = stacks.flatMap(({ peg }) => {
    const [x, y] = placeOf(peg);
    return [svg("circle", { cx: x, cy: y, r: 9 }), svg("text", { x, y }, peg)];
  });
  root.setAttribute("aria-label", `Allowed moves: ${moves.join(", ")}`);
  root.replaceChildren(...arrows, ...pegs);
}

/** Draws the graph of all positions, and gives a function that traces so many moves on it. */
export function drawTriangle(root: SVGGElement, { edges, path }: NonNullable<Run["triangle"]>) {
  const traced = svg("path", { class: "traced" });
  const here = svg("circle", { r: 0.02 });
  root.replaceChildren(
    svg("path", { class: "edges", d: edges.map(line).join("") }),
    svg("path", { class: "ahead", d: line(path) }),
    traced,
    here,
  );
  return (moves: number) => {
    traced.setAttribute("d", line(path.slice(0, moves + 1)));
    here.setAttribute("transform", `translate(${String(path[moves])})`);
  };
}
