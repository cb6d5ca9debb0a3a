// Text reaches the page only as text nodes, so nothing that is pasted can become markup.

export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

export const part = (root: ParentNode, name: string) => find(root, `.${name}`, HTMLElement);
export const button = (root: ParentNode, name: string) => find(root, `.${name}`, HTMLButtonElement);
export const field = (root: ParentNode, key: string) =>
  find(root, `[name=${key}]`, HTMLInputElement);

export type Field = HTMLInputElement | HTMLSelectElement;

/** A field's value where a link leaves its key out. */
export const usual = (input: Field) =>
  input instanceof HTMLSelectElement ? (input.options[0]?.value ?? "") : input.defaultValue;

export const copyOf = (template: string) =>
  document.importNode(find(document, `#${template}`, HTMLTemplateElement).content, true);

export function html(tag: string, className: string, ...content: (Node | string)[]) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...content);
  return element;
}

/** Sets a part's text. A long number may break after its commas. */
export function write(root: ParentNode, name: string, text: string) {
  const pieces = text.split(/(?<=\d,)(?=\d)/);
  part(root, name).replaceChildren(...pieces.flatMap((piece) => [html("wbr", ""), piece]).slice(1));
}

export function svg(tag: string, attributes: Record<string, string | number>, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** Sets a field as if the user had typed it. */
export function enter(input: HTMLInputElement | HTMLTextAreaElement, value: string) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Says on a button that it is at work, and lets that be drawn before the work stops the page. */
export function whileBusy(pressed: HTMLButtonElement, words: string, work: () => void) {
  if (pressed.ariaBusy === "true") return;
  const { textContent } = pressed;
  Object.assign(pressed, { textContent: words, ariaBusy: "true" });
  requestAnimationFrame(() => {
    setTimeout(() => {
      work();
      // Presses that waited for the work come first, and are dropped.
      setTimeout(() => Object.assign(pressed, { textContent, ariaBusy: null }), 50);
    });
  });
}

export const grouped = (count: bigint) => count.toLocaleString("en");
export const counted = (count: bigint, noun: string) =>
  `${grouped(count)} ${noun}${count === 1n ? "" : "s"}`;
