import type { Film, Frame } from "hanoi-engine";
import { button, copyOf, find, grouped, part, write } from "./dom";
import type { Tower } from "./tower";

const mostNotches = 1000n;
const shortestTick = 40; // milliseconds; at a higher speed, a tick makes several moves

/** Plays a film on a tower, with pause, step, speed and a jump to any move. */
export class Player<Why> {
  private film?: Film<Why>;
  private moves = 0n;
  private stop?: bigint;
  private timer?: number;
  private readonly slider: HTMLInputElement;
  private readonly number: HTMLInputElement;
  private readonly speed: HTMLSelectElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly tower: Tower,
    private readonly explain: (why: Why, moves: bigint) => void,
    private readonly onMove?: (moves: bigint) => void,
  ) {
    root.append(copyOf("player"));
    this.slider = find(root, ".slider", HTMLInputElement);
    this.number = find(root, ".number", HTMLInputElement);
    this.speed = find(root, ".speed", HTMLSelectElement);

    button(root, "back").onclick = () => this.jump(this.moves - 1n);
    button(root, "forward").onclick = () => this.jump(this.moves + 1n);
    button(root, "toggle").onclick = () => (this.timer === undefined ? this.play() : this.pause());
    this.number.onfocus = () => this.pause();
    this.number.oninput = () => {
      if (this.go(digitsOf(this.number.value), 0, true)) onMove?.(this.moves);
    };
    this.number.onchange = () => this.go(digitsOf(this.number.value), 0);
    this.slider.oninput = () => {
      this.jump(scaled(BigInt(this.slider.value), this.length, BigInt(this.slider.max)));
    };
    addEventListener("hashchange", () => this.pause());
  }

  /** Takes over a film, and opens it at a move. Playing pauses at `stop`. */
  load(film: Film<Why>, move = "0", stop?: bigint) {
    this.film?.delete();
    this.film = film;
    this.stop = stop;
    this.slider.max = String(film.length < mostNotches ? film.length : mostNotches);
    write(this.root, "length", grouped(film.length));
    this.number.style.setProperty("--characters", String(grouped(film.length).length));
    this.pause();
    this.go("0", 0);
    this.number.value = move;
    this.go(digitsOf(move), 0);
  }

  jump(moves: bigint) {
    this.pause();
    if (moves >= 0n && moves <= this.length) this.step(moves, 300);
  }

  play() {
    if (this.moves === this.length) this.jump(0n);
    button(this.root, "toggle").textContent = "Pause";
    this.tick();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = undefined;
    button(this.root, "toggle").textContent = "Play";
    part(this.root, "caption").setAttribute("aria-live", "polite");
  }

  private get length() {
    return this.film?.length ?? 0n;
  }

  private tick() {
    const perSecond = Number(this.speed.value);
    const wait = Math.max(1000 / perSecond, shortestTick);
    const next = this.moves + BigInt(Math.round((perSecond * wait) / 1000));
    const last = this.stop !== undefined && this.moves < this.stop ? this.stop : this.length;
    // A screen reader cannot keep up with more.
    part(this.root, "caption").setAttribute("aria-live", perSecond <= 1 ? "polite" : "off");
    if (next >= last) this.pause();
    else this.timer = window.setTimeout(() => this.tick(), wait);
    this.step(next < last ? next : last, wait > shortestTick ? wait * 0.7 : 0);
  }

  private step(moves: bigint, milliseconds: number) {
    this.go(String(moves), milliseconds);
    this.onMove?.(moves);
  }

  /** False if the number is refused. One that `isBeingTyped` stays as it is written. */
  private go(moves: string, milliseconds: number, isBeingTyped = false) {
    const frame = this.film?.frame(moves);
    const isRefused = frame instanceof Error;
    write(this.root, "refusal", isRefused ? frame.message.replace(/^--/, "") : "");
    if (!frame || isRefused) return false;
    this.moves = BigInt(moves);
    if (!isBeingTyped) this.number.value = grouped(this.moves);
    this.draw(frame, milliseconds);
    return true;
  }

  private draw({ position, caption, time, why }: Frame<Why>, milliseconds: number) {
    this.tower.show(position, milliseconds);
    this.slider.value = String(scaled(this.moves, BigInt(this.slider.max), this.length));
    this.slider.setAttribute("aria-valuetext", `move ${grouped(this.moves)}`);
    write(this.root, "caption", caption);
    part(this.root, "time").textContent = time ? `The monks, at a move a second: ${time}` : "";
    this.explain(why, this.moves);
  }
}

/** Takes "1,024" and "2*3^9 - 1" too. A comma may stand anywhere, as it does during an edit. */
function digitsOf(text: string) {
  const plain = text.replaceAll(",", "").replace("−", "-").trim();
  const formula = /^(?:(\d+) *[*·] *)?(\d{1,9}) *\^ *(\d{1,3}) *(?:([+-]) *(\d+))?$/.exec(plain);
  if (!formula) return plain;
  const [, factor = "1", base = "", power = "", sign = "", offset = "0"] = formula;
  return String(BigInt(factor) * BigInt(base) ** BigInt(power) + BigInt(sign + offset));
}

/** value · times / over, rounded half up: so the middle of 2^64 − 1 moves is move 2^63. */
const scaled = (value: bigint, times: bigint, over: bigint) =>
  over === 0n ? 0n : (2n * value * times + over) / (2n * over);
