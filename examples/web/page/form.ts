import type { Options } from "hanoi-engine";
import { find, write } from "./dom";
import type { Show } from "./screen";

type Field = HTMLInputElement | HTMLSelectElement;

const usual = (field: Field) =>
  field instanceof HTMLSelectElement ? (field.options[0]?.value ?? "") : field.defaultValue;

/** Keeps a screen's fields, the keys of its address and what it shows in step. */
export class Form {
  private readonly fields: Field[];
  private shown?: string;

  constructor(
    private readonly root: HTMLElement,
    private readonly show: Show,
    commit: (query: URLSearchParams) => void,
  ) {
    const form = find(root, "form", HTMLFormElement);
    this.fields = [...form.querySelectorAll<Field>("[name]")];
    form.onsubmit = (event) => event.preventDefault();
    form.onchange = () => commit(this.typed());
    // A number counts as it is typed, and so does a reply. Other text waits until it is whole.
    form.oninput = ({ target }) => {
      const isNumber = target instanceof HTMLInputElement && target.valueAsNumber > 0;
      if (target instanceof HTMLTextAreaElement) this.shown = undefined;
      if (isNumber || this.shown === undefined) this.update(this.typed());
    };
  }

  /** A key that a link leaves out has its usual value. */
  open(query: URLSearchParams) {
    for (const field of this.fields) {
      const value = query.get(field.name) ?? usual(field);
      field.value = value;
      if (field instanceof HTMLSelectElement && field.value !== value) {
        field.add(new Option(value, value, false, true));
      }
      if (field.required && !query.has(field.name)) query.set(field.name, value);
    }
    this.update(query);
  }

  /** A hidden field is a key that only a link may have. */
  private typed() {
    const given = this.fields.filter((field) => {
      return field.required || (field.type !== "hidden" && field.value !== usual(field));
    });
    return new URLSearchParams(given.map(({ name, value }) => [name, value]));
  }

  /** A game goes on for as long as its puzzle stays the same. */
  private update(query: URLSearchParams) {
    query.sort();
    if (String(query) === this.shown) return;
    this.shown = String(query);

    const options: Options = Object.fromEntries(query);
    const cause = (this.faultOfKeys(query) ?? this.show(options))?.message;
    // The engine names a key as the command does: "--disks cannot be ...".
    const key = /^[^"]*?--([a-z-]+)/.exec(cause ?? "")?.[1];
    write(this.root, "cause", (key ? cause?.replace("--", "") : cause) ?? "");
    this.root.classList.toggle("refused", cause !== undefined);
    for (const field of this.fields) {
      field.setAttribute("aria-invalid", String(key === field.name));
    }
  }

  private faultOfKeys(query: URLSearchParams) {
    const known = this.fields.map(({ name }) => name);
    for (const key of query.keys()) {
      if (!known.includes(key)) {
        return new Error(`the link has the key "${key}"; expected ${known.join(", ")}`);
      }
      if (query.getAll(key).length > 1) return new Error(`${key} is twice in the link`);
    }
    return undefined;
  }
}
