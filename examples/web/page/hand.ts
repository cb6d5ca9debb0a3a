import type { Peg, Turn } from "hanoi-engine";
import { html } from "./dom";
import { stackInWords, type Tower } from "./tower";

const leastDrag = 12; // pixels; less is a click
const reach = 40; // pixels above and below the board, within which a disk still lands

interface Gesture {
  pressed: PointerEvent;
  isDrag: boolean;
  hasLeftPeg: boolean;
}

/** Turns clicks, touches, drags and keys into choices of a peg: two of them make a move. */
export class Hand {
  private turn?: Turn;
  private gesture?: Gesture;

  constructor(
    private readonly root: HTMLElement,
    private readonly tower: Tower,
    private readonly choose: (peg: Peg) => void,
  ) {
    root.onpointerdown = (pressed) => {
      if (!pressed.isPrimary || pressed.button !== 0) return;
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      root.setPointerCapture(pressed.pointerId);
      this.gesture = { pressed, isDrag: false, hasLeftPeg: false };
    };
    root.onpointermove = (event) => {
      if (event.isPrimary && this.gesture) this.follow(this.gesture, event);
    };
    root.onpointerup = root.onpointercancel = (event) => {
      if (!event.isPrimary || !this.gesture) return;
      this.release(this.gesture, event.type === "pointerup" ? this.pegAt(event) : undefined);
      this.gesture = undefined;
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
      peg.onclick = ({ detail }) => {
        if (detail === 0) this.choose(stack.peg); // by a key; a pointer's click is a gesture
      };
      peg.setAttribute("aria-label", stackInWords(stack));
      peg.setAttribute("aria-pressed", String(hand?.from === stack.peg));
      peg.classList.toggle("target", hand?.targets.includes(stack.peg) ?? false);
    });
  }

  /** A peg's letter or number chooses it, and Escape puts a disk back. */
  press(key: string) {
    const stack = this.turn?.position.stacks.find(({ peg }, index) => {
      if (key === "Escape") return peg === this.turn?.hand?.from;
      return key.toUpperCase() === peg || key === String(index + 1);
    });
    if (stack) this.choose(stack.peg);
  }

  private follow(gesture: Gesture, event: PointerEvent) {
    const { pressed } = gesture;
    const from = this.pegAt(pressed);
    const held = this.turn?.hand?.from;
    // The click that sets a disk down may slide, so a drag then has to go further.
    const least = held ? this.root.offsetWidth / this.pegs.length / 2 : leastDrag;
    if (!gesture.isDrag && from && Math.hypot(event.x - pressed.x, event.y - pressed.y) >= least) {
      gesture.isDrag = true;
      if (held && held !== from) this.choose(held);
      if (held !== from) this.choose(from);
    }
    if (!gesture.isDrag) return;
    gesture.hasLeftPeg ||= this.pegAt(event) !== from;
    this.tower.carry(event.x, event.y);
  }

  /** A disk that never left its peg stays in the hand, as after a click. */
  private release({ pressed, isDrag, hasLeftPeg }: Gesture, over?: Peg) {
    const held = this.turn?.hand?.from;
    const chosen = isDrag ? held && (over ?? held) : over && this.pegAt(pressed);
    if (isDrag && over && !hasLeftPeg && this.turn) this.show(this.turn);
    else if (chosen) this.choose(chosen);
  }

  private get pegs() {
    return this.turn?.position.stacks ?? [];
  }

  private pegAt({ x, y }: PointerEvent) {
    const { left, width, top, bottom } = this.root.getBoundingClientRect();
    if (y < top - reach || y > bottom + reach) return undefined;
    return this.pegs[Math.floor(((x - left) / width) * this.pegs.length)]?.peg;
  }
}
