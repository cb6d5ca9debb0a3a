// What ../engine/bindings.cpp gives the page. An `Error` is a refusal, and names its cause.

declare module "hanoi-engine" {
  /** The keys of the address. */
  export type Options = Partial<Record<string, string>>;

  export type Peg = "A" | "B" | "C" | "D" | "E" | "F";
  export type Move = `${Peg}${Peg}`;
  export type Point = [x: number, y: number];

  export interface Position {
    letters: string;
    /** The disks go from bottom to top, and 1 is the smallest. */
    stacks: { peg: Peg; disks: number[] }[];
  }

  export interface Rules {
    /** A list of moves may name more than the options ask for. */
    pegs: number;
    moves: Move[];
    /** Empty if every move is allowed. */
    restriction: string;
  }

  export interface Frame<Why> {
    position: Position;
    caption: string;
    /** How long the moves so far take, at one a second. */
    time?: string;
    why: Why;
  }

  /** A `Film` and a `Game` live in C++ until they are deleted. */
  export interface Film<Why> {
    readonly length: bigint;
    frame(moves: string): Frame<Why> | Error;
    delete(): void;
  }

  export interface Run {
    ranking: Move[];
    end: Peg;
    family: string;
    familySize: number;
    recurrence: string;
    shortest: bigint;
    ratio: string;
    triangle?: { edges: [Point, Point][]; path: Point[] };
    /** Why each move that ranks above the next one is passed over; nothing at the end. */
    film: Film<string[] | undefined>;
  }

  export interface Turn {
    position: Position;
    made: bigint;
    outcome: "open" | "illegal" | "solved";
    words: string;
    /** Where a lifted disk comes from, and where it may go. */
    hand?: { from: Peg; targets: Peg[] };
  }

  export interface Game {
    restart(): Turn;
    lift(from: Peg): Turn;
    play(from: Peg, to: Peg): Turn;
    undo(): Turn;
    hint(): Turn;
    distance(): bigint;
    /** On the classic puzzle, each frame has the open calls of the recursion. */
    way(): Film<string[] | undefined>;
    delete(): void;
  }

  /** Line 0 is none. */
  export interface Place {
    line: number;
    /** Which of the line's moves it is, from 1. */
    ordinal: number;
    mark: "" | "wasted" | "illegal" | "unreadable";
  }

  export interface Report {
    verdict: "solved" | "unsolved" | "illegal" | "unreadable";
    findings: [label: string, text: string][];
    rules: Rules;
    /** The frames of the first wasted move, and of what ends the list. */
    wasted?: bigint;
    fault?: bigint;
    film: Film<Place>;
  }

  export interface Puzzle {
    start: Position;
    goal: Position;
  }

  export interface Engine {
    strategy(options: Options): Run | Error;
    play(options: Options): (Puzzle & { rules: Rules; game: Game }) | Error;
    check(options: Options, text: string): Report | Error;
    sheet(options: Options): { rules: Rules; puzzles: (Puzzle & { answer: Move[] })[] } | Error;
  }

  export default function loadEngine(code: { wasmBinary: Uint8Array }): Promise<Engine>;
}

declare module "hanoi-wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
