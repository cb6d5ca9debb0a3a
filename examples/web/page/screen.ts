import type { Engine, Options } from "hanoi-engine";

/** Shows what the options ask for, or gives the reason why it cannot. */
export type Show = (options: Options) => Error | undefined;

/** Sets up a screen in its section of index.html. */
export type Screen = (root: HTMLElement, engine: Engine) => Show;

export const newSeed = () => String(Math.floor(Math.random() * 1_000_000));
