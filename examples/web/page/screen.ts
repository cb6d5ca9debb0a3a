import type { Engine, Options } from "hanoi-engine";

/** Shows what the options ask for, or gives the reason why it cannot. */
export type Show = (options: Options, source: "link" | "fields") => Error | undefined;

/** Puts keys that have no field, such as `move`, into the address. */
export type Remember = (keys: Options) => void;

/** Sets up a screen in its section of index.html. */
export type Screen = (root: HTMLElement, engine: Engine, remember: Remember) => Show;

export const newSeed = () => Math.floor(Math.random() * 1_000_000);
