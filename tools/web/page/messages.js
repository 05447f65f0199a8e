// Notices and errors, in which an option is a button, and the line that shows a job's progress.
import { action, capitalized, element } from "./elements.js";
import { builtIn, namesOf } from "./file_box.js";
import { labelOf } from "./wording.js";

/** @import { Field } from "./field.js" */
/** @import { OptionForm } from "./form.js" */
/** @import { Answer, Message, Progress } from "./protocol.js" */

/**
 * The forms whose options a message may name, and what to do once it has changed one.
 * @typedef {{ list: OptionForm, task?: OptionForm, apply: () => void }} Owner
 */

/** Under the note, since the field itself may be far away. @param {Field} field @param {() => void} apply @param {Element} note */
function editBelow(field, apply, note) {
  const copy = field.copy();
  const editor = element("form", { className: "editor" }, copy.root, element("button", {}, "Apply"));
  editor.onchange = () => field.takeFrom(copy);
  editor.onsubmit = (event) => {
    event.preventDefault();
    field.takeFrom(copy);
    apply();
  };
  note.closest(".messages")?.querySelector(".editor")?.remove();
  note.after(editor);
  copy.focus();
}

/** Gives the option the advised value, or else asks for one. @param {Message[0]} part @param {Owner} owner */
function mention({ text, option: name = "", value = "" }, { list, task, apply }) {
  const field = task?.field(name) ?? list.field(name);
  // Each picture's task has one format, and the others are tasks beside it.
  if (!field && name === "format" && value === "html") return element("a", { href: "#explorer" }, "the explorer");
  if (!field && name === "format") return element("a", { href: "#export" }, value.toUpperCase());
  if (!field) return `“${labelOf(name)}”`;
  const isFlag = field.option.kind === "flag";
  const isAdvice = isFlag ? !field.value : value !== "" && (!field.box || value === builtIn.name);
  const shown = value === builtIn.name ? namesOf([builtIn]) : field.box ? "" : field.captionOf(value);
  const follow = () => {
    if (!isAdvice || value === field.value) return editBelow(field, apply, button.closest("p") ?? button);
    field.give(value || "on");
    apply();
  };
  const button = action(text || (shown ? `${field.label}: ${shown}` : field.label), follow, { className: "mention" });
  return button;
}

/** The error first, and then the notices. @param {Answer} answer @param {Owner} owner */
export function messages({ error, notices, pasted }, owner) {
  // The engine reads a pasted text as a file, which the user has never heard of.
  const withoutFiles = (/** @type {string} */ text) =>
    text.replace(/(new-)*pasted-[a-z-]+\.(txt|tsv)/g, (name) => {
      const one = pasted.find((file) => file.name === name);
      return one ? `“${(one.isOfList ? owner.list : owner.task)?.field(one.option)?.label}”` : name;
    });
  /** @param {Message} message @param {string} className */
  const shown = (message, className) => {
    const parts = message.map((part) => (part.option ? mention(part, owner) : withoutFiles(part.text)));
    // A first word with a dot or a dash may be a file's name.
    if (typeof parts[0] === "string" && /^[a-z]+\s/.test(parts[0])) parts[0] = capitalized(parts[0]);
    return element("p", { className }, ...parts);
  };
  const box = element("div", { className: "messages" });
  if (error) box.appendChild(shown(error, "trouble")).setAttribute("role", "alert");
  const folded = element("details", {}, element("summary", {}, `${notices.length - 5} more notes`));
  notices.forEach((notice, at) => (at < 5 || notices.length < 8 ? box : folded).append(shown(notice, "notice")));
  if (folded.children.length > 1) box.append(folded);
  return box;
}

export class ProgressLine {
  #label = element("span", {});
  #bar = element("progress", {});

  /** @param {() => void} stop */
  constructor(stop) {
    this.#bar.setAttribute("aria-label", "Progress");
    this.root = element("div", { className: "progress", hidden: true }, action("Stop", stop), this.#bar, this.#label);
  }

  /** @param {Progress} progress */
  show({ label, done }) {
    this.root.hidden = false;
    this.#label.textContent = capitalized(label) + (done ? `: ${Math.floor(100 * done)}%` : "…");
    if (done) this.#bar.value = done;
    else this.#bar.removeAttribute("value");
  }
}
