// One task: its form, and its last result.
import { action, element, part, unfold } from "./elements.js";
import { OptionForm } from "./form.js";
import { messages, ProgressLine } from "./messages.js";
import { howToRepeat, resultOf } from "./result.js";

/** @import { Engine } from "./engine.js" */
/** @import { Task } from "./jobs.js" */
/** @import { ListPanel } from "./list_panel.js" */
/** @import { Answer, Command, Upload } from "./protocol.js" */
/** @import { Result } from "./result.js" */

export class TaskPanel {
  #area = element("div", { className: "result", tabIndex: -1 });
  #runButton = element("button", { className: "strong" }, "Run");
  #exampleNote = element("p", { className: "example" }, "The grey words are an example. Type your own, or ");
  #sorting = { name: "", descends: false };
  #runs = 0;
  #hasRun = false;
  /** With all that it was made from. @type {(Result & { source: string }) | undefined} */
  #result;
  #command;
  #task;
  #list;
  #engine;
  #progress;

  /** @param {Task} task @param {Command} command @param {ListPanel} list @param {Engine} engine */
  constructor(task, command, list, engine) {
    this.#task = task;
    this.#command = command;
    this.#list = list;
    this.#engine = engine;
    const ofList = list.form.fields.map(({ option }) => option).filter(({ name }) => task.ofList?.includes(name));
    const options = command.options.filter(({ name }) => !task.fixed?.[name] && !task.unused?.includes(name));
    this.form = new OptionForm(task.id ?? task.command, [...options, ...ofList], task.usual ?? {}, "More options");
    this.#progress = new ProgressLine(() => {
      engine.stop();
      this.#runButton.focus();
    });
    this.#exampleNote.append(action("clear it", () => this.#exampleFields[0].give(""), { className: "link" }));
    const buttons = element("div", { className: "buttons" }, this.#progress.root, this.#runButton);
    const form = element(
      "form",
      {},
      element("h2", {}, task.title),
      element("p", { className: "soft" }, task.summary ?? command.summary),
      this.form.usual,
      this.#exampleNote,
      element("div", { className: "foot" }, this.form.folded, buttons),
    );
    form.oninput = form.onchange = () => this.#follow();
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#sorting = { name: "", descends: false };
      this.#submit();
    };
    this.#area.addEventListener("click", (event) => this.#guardExit(event), true);
    this.root = element("section", { className: "task" }, form, this.#area);
    this.#follow();
  }

  /** Whether it has all that it needs to show something unasked. */
  get canStart() {
    const lacksWords = this.#task.example && this.#exampleFields.every(({ value }) => !value);
    return !this.form.missing && !this.#task.isSlow && !lacksWords;
  }

  /** Whether a form has changed since the result was made. */
  get isOutdated() {
    return this.#result !== undefined && this.#result.source !== this.#request().source;
  }

  /** The result stays until the next one, so that the page does not jump. */
  noteNewList() {
    ++this.#runs;
    this.#hasRun = false;
    this.#progress.root.hidden = true;
    this.#area.removeAttribute("aria-busy");
    this.#follow();
  }

  /** It waits for another task, which it would otherwise stop. */
  async startIfIdle() {
    const { ready } = this.#list;
    await ready;
    if (ready !== this.#list.ready) return; // The next list starts it again.
    if (this.#engine.isBusy && !this.#hasRun) {
      this.#say(`“${this.#engine.busyWith}” is still at work. Running this task would stop it.`);
      await this.#engine.idle;
    }
    const isRead = (await this.#list.ready) || !this.#command.readsList;
    if (this.#hasRun) return;
    this.#follow();
    if (this.#result && (!this.isOutdated || this.#task.isSlow)) return;
    if (isRead && !this.root.hidden && this.canStart && !this.#engine.isBusy) await this.#run();
    else this.#show();
  }

  /** Makes the result anew, and then presses its button. @param {string} label */
  async renewFor(label) {
    await this.#submit();
    await this.#result?.settled?.();
    if (this.root.hidden) return;
    const exits = /** @type {NodeListOf<HTMLElement>} */ (this.#area.querySelectorAll(".exit"));
    [...exits].find(({ textContent }) => textContent === label)?.click();
  }

  preparePrint() {
    this.#follow();
    this.#result?.preparePrint?.();
  }

  /** What leaves the page must match the forms. @param {Event} event */
  #guardExit(event) {
    if (!(event.target instanceof Element && event.target.matches(".exit") && this.isOutdated)) return;
    event.stopPropagation();
    this.renewFor(event.target.textContent ?? "");
  }

  /** Those of the example, and those that take the same words from a file. */
  get #exampleFields() {
    const fields = Object.keys(this.#task.example ?? {}).flatMap((name) => this.form.field(name) ?? []);
    return [...fields, ...fields.flatMap(({ option }) => this.form.field(option.fileTwin) ?? [])];
  }

  /** Suggests what suits the list and the user's own values. An example is of use only with the built-in list. */
  #follow() {
    const { example, preset } = this.#task;
    const { isBuiltIn, addedColumns } = this.#list;
    const fits = isBuiltIn || !this.#command.readsList;
    this.#exampleNote.hidden = !example || !fits || this.#exampleFields.some(({ isTouched }) => isTouched);
    const usualColumns = this.form.field("columns")?.option.initial;
    /** @type {Record<string, string | undefined>} */
    const suggested = {
      columns: usualColumns && addedColumns.length > 0 ? [usualColumns, ...addedColumns].join() : "",
      ...preset?.((name) => Boolean(this.form.field(name)?.isGiven), isBuiltIn),
      ...(this.#exampleNote.hidden ? {} : example),
    };
    for (const name of this.#task.ofList ?? []) {
      const value = this.#list.form.field(name)?.value;
      if (value) suggested[name] = String(value);
    }
    for (const field of this.form.fields) field.suggest(suggested[field.option.name] ?? "");
    this.#area.classList.toggle("outdated", this.isOutdated);
  }

  #request() {
    /** @type {Upload[]} */
    const uploads = [];
    const { list, listFiles } = this.#list.request(uploads);
    const options = { ...this.form.values(uploads), ...this.#task.fixed };
    for (const name of this.#task.ofList ?? []) list[name] = options[name];
    const request = { list, listFiles, command: this.#task.command, options };
    return { request, uploads, source: JSON.stringify([request, uploads.map(({ id }) => id)]) };
  }

  async #submit() {
    const hadFocus = this.#area.contains(document.activeElement);
    this.#list.read();
    await this.#run();
    if (hadFocus && !this.form.missing) this.#area.focus({ preventScroll: true });
    // On a phone, the form may fill the screen.
    const { top, bottom } = this.#area.getBoundingClientRect();
    if (!this.form.missing && (top > innerHeight - 60 || bottom < 60)) this.#area.scrollIntoView();
  }

  async #run() {
    const { missing } = this.form;
    const run = ++this.#runs;
    this.#hasRun = true;
    if (missing) {
      unfold(missing.root);
      missing.focus();
      return this.#say(`Fill in “${missing.label}” first.`);
    }
    const lost = [...this.#list.form.fields, ...this.form.fields].find(({ box }) => box?.lost);
    if (lost) return this.#say(`The reload dropped ${lost.box?.lost}. See “${lost.label}”.`);
    this.#area.setAttribute("aria-busy", "true");
    const isRead = await this.#list.ready;
    if (run !== this.#runs) return;
    if (!isRead && this.#command.readsList) {
      const { error = [], pasted } = this.#list.answer;
      const cause = [{ text: "The word list has not been read. " }, ...error];
      return this.#show(this.#messages({ error: cause, notices: [], pasted }));
    }
    this.#follow();
    const { request, uploads, source } = this.#request();
    this.#progress.show({ label: "working" });
    const answer = await this.#engine.ask(request, uploads, (now) => this.#progress.show(now), this.#task.title);
    if (run !== this.#runs) return;
    this.#progress.root.hidden = true;
    if (answer.wasStopped) return this.#say("Stopped. Your list and all that you typed are still here.");
    const result = resultOf(this.#task.command, answer, this.#sorting);
    const notices = answer.notices.filter((notice) => !this.#list.shows(notice));
    this.#show(this.#messages({ ...answer, notices }), ...result.parts, howToRepeat(answer));
    this.#result = { ...result, source };
    this.#follow();
    part("said").textContent = answer.error ? "" : `${this.#task.title}: the result is below.`;
  }

  /** @param {Answer} answer */
  #messages(answer) {
    return messages(answer, { list: this.#list.form, task: this.form, apply: () => this.#submit() });
  }

  /** @param {string} sentence */
  #say(sentence) {
    this.#show(element("p", { className: "notice" }, sentence));
    part("said").textContent = sentence;
  }

  /** @param {...HTMLElement} content */
  #show(...content) {
    this.#result = undefined;
    this.#area.removeAttribute("aria-busy");
    this.#area.classList.remove("outdated");
    this.#area.replaceChildren(...content);
  }
}
