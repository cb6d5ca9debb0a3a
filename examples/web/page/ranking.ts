import type { Move } from "hanoi-engine";
import { html, part } from "./dom";

/** The six moves in their order, which dragging and the arrow keys change. */
export class Ranking {
  private given: Move[] = [];
  private order: Move[] = [];
  private dragged?: number;
  private readonly rows = Array.from({ length: 6 }, () =>
    html("li", "", html("button", "grip"), html("span", "reason")),
  );

  constructor(
    private readonly root: HTMLElement,
    commit: (order: Move[]) => void,
  ) {
    const settle = () => {
      this.drag(undefined);
      if (this.isChanged) commit(this.order);
    };
    root.append(...this.rows);
    this.rows.forEach((row, rank) => {
      const grip = part(row, "grip");
      grip.setAttribute("aria-describedby", "how-to-rank");
      grip.onkeydown = (event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        this.shift(rank, rank + (event.key === "ArrowUp" ? -1 : 1));
        settle();
      };
      grip.onpointerdown = ({ pointerId }) => {
        this.drag(rank);
        root.setPointerCapture(pointerId);
      };
    });
    root.onpointermove = ({ clientY }) => {
      if (this.dragged === undefined) return;
      const above = this.rows.filter((row) => row.getBoundingClientRect().bottom < clientY);
      const rank = Math.min(above.length, this.rows.length - 1);
      if (rank !== this.dragged) this.shift(this.dragged, rank);
      this.drag(rank);
    };
    root.onlostpointercapture = settle;
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || this.dragged === undefined) return;
      this.drag(undefined);
      this.arrange(this.given);
    });
  }

  show(order: Move[]) {
    this.given = order;
    this.arrange(order);
  }

  /** The move after those that are passed over is the next to be played. */
  explain(passedOver?: string[]) {
    this.rows.forEach((row, rank) => {
      const isChosen = rank === passedOver?.length;
      row.classList.toggle("chosen", isChosen);
      part(row, "reason").textContent = isChosen ? "◀ is played next" : (passedOver?.[rank] ?? "");
    });
  }

  private get isChanged() {
    return String(this.order) !== String(this.given);
  }

  private drag(rank: number | undefined) {
    this.dragged = rank;
    this.rows.forEach((row, each) => row.classList.toggle("dragged", each === rank));
  }

  private arrange(order: Move[]) {
    this.order = order;
    this.root.classList.toggle("changed", this.isChanged);
    this.rows.forEach((row, rank) => {
      const [from = "", to = ""] = order[rank] ?? "";
      part(row, "grip").textContent = `${from} → ${to}`;
      part(row, "grip").setAttribute("aria-label", `Rank ${rank + 1}: ${from} to ${to}`);
    });
  }

  private shift(from: number, to: number) {
    const row = this.rows[to];
    if (!row) return;
    const order = [...this.order];
    order.splice(to, 0, ...order.splice(from, 1));
    this.arrange(order);
    part(row, "grip").focus();
  }
}
