// A file that is dropped beside every field goes where the user says.
import { action, element, unfold } from "./elements.js";

/** @import { Field } from "./field.js" */

/** @param {File[]} files @param {Field[]} fields */
function askWhere(files, fields) {
  const choices = fields.map((field) =>
    action(field.label, () => {
      dialog.close();
      unfold(field.root);
      field.box?.take(files);
    }),
  );
  const dialog = element(
    "dialog",
    { onclose: () => dialog.remove() },
    element("h2", {}, "Where does ", element("bdi", {}, files.map(({ name }) => name).join(", ")), " go?"),
    element("div", { className: "buttons" }, ...choices),
    action("Nowhere", () => dialog.close(), { className: "link" }),
  );
  document.body.appendChild(dialog).showModal();
}

/** @param {() => Field[]} fieldsAtHand */
export function acceptDrops(fieldsAtHand) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  // A frame would take the drop for itself, and the browser would open the file.
  addEventListener("dragenter", () => document.body.classList.add("dragging"));
  addEventListener("pointermove", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    const all = fieldsAtHand();
    const fields = all.filter(({ box, option }) => box && all.every((other) => other.option.fileTwin !== option.name));
    askWhere([...event.dataTransfer.files], fields);
  });
}
