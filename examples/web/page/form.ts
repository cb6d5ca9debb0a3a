import { find, usual, write, type Field } from "./dom";
import type { Remember, Show } from "./screen";
import { tellOfUnusual } from "./unusual";

const isSlider = (target: unknown) => target instanceof HTMLInputElement && target.type === "range";

/** Holds a screen's options. Its fields, its address and what it shows all follow them at once. */
export class Form {
  private readonly fields: Field[];
  private readonly show: Show;
  private query = new URLSearchParams();
  /** By the fields, so that a corrected typo comes back to its move. */
  private readonly visited = new Map<string, URLSearchParams>();
  private isShown = false;
  private edited?: EventTarget | null;

  constructor(
    private readonly root: HTMLElement,
    screen: (remember: Remember) => Show,
    publish: (query: URLSearchParams, isNewEntry: boolean) => void,
  ) {
    const form = find(root, "form", HTMLFormElement);
    this.fields = [...form.querySelectorAll<Field>("[name]")];
    this.show = screen((keys) => {
      for (const [key, value] of Object.entries(keys)) {
        if (value === undefined) this.query.delete(key);
        else this.query.set(key, value);
      }
      publish(this.query, false);
    });

    // All that is typed into one field makes one entry in the history, and so does one slide.
    form.oninput = ({ target }) => {
      const isOption = !(target instanceof HTMLTextAreaElement);
      this.update(this.visited.get(String(this.typed())) ?? this.typed(), "fields");
      publish(this.query, isOption && target !== this.edited);
      // A finger moves a slider without giving it the focus.
      this.edited = target === document.activeElement || isSlider(target) ? target : undefined;
    };
    form.addEventListener("focusout", () => (this.edited = undefined));
    form.onpointerdown = ({ target }) => {
      if (isSlider(target)) this.edited = undefined;
    };
    form.onkeydown = ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) target.blur();
    };
    form.onsubmit = (event) => event.preventDefault();
  }

  /** A key that a link leaves out has its usual value. */
  open(query: URLSearchParams) {
    this.edited = undefined;
    if (this.isShown && String(query) === String(this.query)) return;
    for (const field of this.fields) {
      const value = query.get(field.name) ?? usual(field);
      field.value = value;
      if (field instanceof HTMLSelectElement && field.value !== value) {
        field.add(new Option(value, value, false, true));
      }
      if (field.required && !query.has(field.name)) query.set(field.name, value);
    }
    this.update(query, "link");
  }

  /** A hidden field only names a key that a link may have. */
  private typed() {
    const given = this.fields.filter((field) => {
      return field.required || (field.type !== "hidden" && field.value !== usual(field));
    });
    return new URLSearchParams(given.map(({ name, value }) => [name, value]));
  }

  private update(query: URLSearchParams, source: "link" | "fields") {
    this.query = query;
    this.isShown = true;
    const cause = (this.faultOfKeys() ?? this.show(Object.fromEntries(query), source))?.message;
    if (cause === undefined) this.visited.set(String(this.typed()), query);
    // The engine names a key as the command does: "--first-peg cannot be ...".
    const key = /^[^"]*?--([a-z-]+)/.exec(cause ?? "")?.[1];
    const words = key ? cause?.replace(`--${key}`, key.replace("-", " ")) : cause;
    write(this.root, "cause", words ?? "");
    tellOfUnusual(this.root, this.fields);
    this.root.classList.toggle("refused", cause !== undefined);
    for (const button of this.root.querySelectorAll<HTMLButtonElement>(".needs-result")) {
      button.disabled = cause !== undefined;
    }
    for (const field of this.fields) {
      field.setAttribute("aria-invalid", String(key === field.name));
      if (key === field.name) field.closest("details")?.setAttribute("open", "");
    }
  }

  private faultOfKeys() {
    const known = this.fields.map(({ name }) => name);
    for (const key of this.query.keys()) {
      if (!known.includes(key)) {
        return new Error(`the link has the key "${key}"; expected ${known.join(", ")}`);
      }
      if (this.query.getAll(key).length > 1) return new Error(`${key} is twice in the link`);
    }
    return undefined;
  }
}
