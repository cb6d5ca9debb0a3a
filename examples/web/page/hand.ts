import type { Peg, Turn } from "hanoi-engine";
import { html } from "./dom";
import { stackInWords, type Tower } from "./tower";

const leastDrag = 12; // pixels; less is a click

/** Turns clicks, touches, drags and keys into choices of a peg: two of them make a move. */
export class Hand {
  private turn?: Turn;

  constructor(
    private readonly root: HTMLElement,
    private readonly tower: Tower,
    private readonly choose: (peg: Peg) => void,
  ) {
    let pressed: PointerEvent | undefined;
    root.onpointerdown = (event) => (pressed = event);
    root.onpointermove = (event) => {
      if (!pressed || event.buttons !== 1) return;
      if (!root.hasPointerCapture(event.pointerId)) {
        if (Math.abs(event.x - pressed.x) < leastDrag) return;
        if (this.turn?.hand) choose(this.turn.hand.from);
        this.chooseAt(this.columnOf(pressed));
        root.setPointerCapture(event.pointerId);
      }
      tower.carry(event.x);
    };
    root.onpointerup = (event) => {
      if (root.hasPointerCapture(event.pointerId) && this.turn?.hand) {
        choose(this.pegAt(this.columnOf(event)) ?? this.turn.hand.from);
      }
      pressed = undefined;
    };
  }

  show(turn: Turn) {
    const { position, hand } = (this.turn = turn);
    this.tower.show(position, 180, hand?.from);

    // The buttons stay from turn to turn, and so does the focus.
    if (this.root.children.length !== position.stacks.length) {
      this.root.replaceChildren(...position.stacks.map(() => html("button", "")));
    }
    position.stacks.forEach((stack, column) => {
      const peg = this.root.children[column] as HTMLElement;
      peg.onclick = () => this.choose(stack.peg);
      peg.setAttribute("aria-label", stackInWords(stack));
      peg.setAttribute("aria-pressed", String(hand?.from === stack.peg));
      peg.classList.toggle("target", hand?.targets.includes(stack.peg) ?? false);
    });
  }

  /** A peg's letter or number chooses it, and Escape puts a disk back. */
  press(key: string) {
    const column = this.turn?.position.stacks.findIndex(({ peg }, index) => {
      if (key === "Escape") return peg === this.turn?.hand?.from;
      return key.toUpperCase() === peg || key === String(index + 1);
    });
    this.chooseAt(column ?? -1);
  }

  private columnOf({ x }: PointerEvent) {
    const { left, width } = this.root.getBoundingClientRect();
    return Math.floor(((x - left) / width) * this.root.children.length);
  }

  private pegAt(column: number) {
    return this.turn?.position.stacks[column]?.peg;
  }

  private chooseAt(column: number) {
    const peg = this.pegAt(column);
    if (peg) this.choose(peg);
  }
}
