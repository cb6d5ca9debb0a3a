import type { Peg, Position } from "hanoi-engine";
import { html } from "./dom";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const stackInWords = ({ peg, disks }: Position["stacks"][number]) =>
  `Peg ${peg}: ${disks.length > 0 ? disks.join(", ") : "empty"}`;

/** Pegs and disks, for every screen. It says where each disk is, and style.css draws it there. */
export class Tower {
  private disks: HTMLElement[] = [];
  private shown?: Position;

  constructor(readonly root: HTMLElement) {
    root.classList.add("tower");
    root.setAttribute("role", "img");
  }

  /** If only one disk has changed its peg, it takes so many milliseconds to get there. */
  show(position: Position, milliseconds = 0, liftedFrom?: Peg) {
    const { letters, stacks } = position;
    if (letters.length !== this.disks.length || stacks.length !== this.shown?.stacks.length) {
      this.build(position);
    }
    const moved = this.disks.filter((_, index) => {
      return letters.at(-1 - index) !== this.shown?.letters.at(-1 - index);
    });
    const flier = moved.length === 1 && milliseconds > 0 && !calm.matches ? moved[0] : undefined;
    for (const flight of this.root.getAnimations({ subtree: true })) flight.finish();
    const takeOff = flier && placeOf(flier);

    stacks.forEach(({ peg, disks }, column) => {
      disks.forEach((size, level) => {
        const disk = this.disks[size - 1];
        disk?.setAttribute("style", `--size:${size};--peg:${column};--level:${level}`);
        disk?.classList.toggle("lifted", peg === liftedFrom && size === disks.at(-1));
      });
    });
    this.root.setAttribute("aria-label", stacks.map(stackInWords).join(". "));
    this.shown = position;

    if (!takeOff) return;
    const landing = placeOf(flier);
    const bottom = getComputedStyle(this.root).getPropertyValue("--above");
    flier.animate([takeOff, { ...takeOff, bottom }, { ...landing, bottom }, landing], {
      duration: milliseconds,
      easing: "ease-in-out",
    });
  }

  /** Takes the lifted disk along to a place in the window. */
  carry(x: number, y: number) {
    const { left, bottom, width, height } = this.root.getBoundingClientRect();
    const lifted = this.root.querySelector<HTMLElement>(".lifted");
    lifted?.style.setProperty("left", `${Math.min(Math.max(x - left, 0), width)}px`);
    lifted?.style.setProperty("bottom", `clamp(var(--above), ${bottom - y}px, ${height}px)`);
  }

  private build({ letters, stacks }: Position) {
    this.disks = Array.from(letters, (_, index) => html("div", "disk", String(index + 1)));
    const pegs = stacks.map(({ peg }) => html("div", "peg", html("span", "", peg)));
    this.root.setAttribute("style", `--disks:${letters.length};--pegs:${stacks.length}`);
    this.root.replaceChildren(...this.disks, ...pegs);
    this.shown = undefined;
  }
}

function placeOf(disk: HTMLElement) {
  const { left, bottom } = getComputedStyle(disk);
  return { left, bottom };
}
