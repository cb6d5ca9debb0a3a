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
    /** The game so far, for `resume`. */
    record: string;
    /** Where a lifted disk comes from, and where it may go. */
    hand?: { from: Peg; targets: Peg[] };
  }

  export interface Game {
    resume(record: string): Turn;
    restart(): Turn;
    lift(from: Peg): Turn;
    play(from: Peg, to: Peg): Turn;
    undo(): Turn;
    hint(): Turn;
    distance(): bigint;
    /** From a position. On the classic puzzle, each frame has the open calls of the recursion. */
    way(letters: string): Film<string[] | undefined> | Error;
    delete(): void;
  }

  /** Line 0 is none. */
  export interface Place {
    line: number;
    /** Which of the line's moves it is, from 1. */
    ordinal: number;
    mark: "" | "wasted" | "illegal" | "unreadable";
    /** The line in three pieces, if the move can be found in it. */
    pieces?: [before: string, move: string, after: string];
  }

  export interface Report extends Puzzle {
    verdict: "solved" | "unsolved" | "illegal" | "unreadable";
    /** The verdict, and the puzzle that was graded. */
    words: string;
    puzzle: string;
    /** Another number of disks, which the reply seems meant for. */
    fittingDisks?: number;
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

  export interface Sheet {
    rules: Rules;
    settings: string;
    puzzles: (Puzzle & { answer: Move[] })[];
  }

  export interface Engine {
    strategy(options: Options): Run | Error;
    play(options: Options): (Puzzle & { rules: Rules; game: Game }) | Error;
    /** A seed, from `first` on, whose puzzle is not over at once. */
    goodSeed(options: Options, first: number): number | Error;
    check(options: Options, text: string): Report | Error;
    sheet(options: Options): Sheet | Error;
  }

  export default function loadEngine(code: { wasmBinary: Uint8Array }): Promise<Engine>;
}

declare module "hanoi-wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
