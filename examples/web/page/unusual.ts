import { button, enter, field, usual, write, type Field } from "./dom";

/** A field that chooses the puzzle has `data-usual`: a pattern for its values in the usual one. */
const isUnusual = ({ value, dataset }: Field) =>
  dataset.usual !== undefined && !new RegExp(`^(${dataset.usual})$`, "i").test(value.trim());

const nameOf = ({ name, value }: Field) => `${name} ${value}`;

/** Names the settings that make a puzzle unusual, since "More" may hide them, and leads back. */
export function tellOfUnusual(root: HTMLElement, fields: Field[]) {
  const notice = root.querySelector<HTMLElement>(".unusual");
  if (!notice) return;
  const changed = fields.filter(isUnusual);
  notice.hidden = changed.length === 0;
  write(notice, "changes", changed.map(nameOf).join(", "));
  button(notice, "to-usual").onclick = () => {
    for (const input of fields) if ("usual" in input.dataset) input.value = usual(input);
    enter(field(root, "disks"), field(root, "disks").value);
  };
}
