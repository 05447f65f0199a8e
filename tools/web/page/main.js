// Starts the engine, and shows the task that the address names.
import { acceptDrops } from "./drops.js";
import { element, part } from "./elements.js";
import { Engine } from "./engine.js";
import { jobsFor } from "./jobs.js";
import { ListPanel } from "./list_panel.js";
import { TaskPanel } from "./task_panel.js";

/** @import { Task } from "./jobs.js" */
/** @import { Answer, Command } from "./protocol.js" */

const engine = new Engine();

/** @param {Task} task */
function addressOf(task) {
  return `#${task.id ?? task.command}`;
}

/** @param {HTMLElement} row @param {[string, Task][]} links @param {number} current */
function showLinks(row, links, current) {
  // Those that stay keep the keyboard's focus.
  if (row.firstElementChild?.getAttribute("href") !== addressOf(links[0][1])) {
    row.replaceChildren(...links.map(([title, task]) => element("a", { href: addressOf(task) }, title)));
  }
  [...row.children].forEach((link, at) => link.setAttribute("aria-current", String(at === current)));
}

/** The browser's own Print takes the result alone, as the button does. @param {() => TaskPanel} current */
function followPrinting(current) {
  addEventListener("beforeprint", () => current().preparePrint());
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !current().isOutdated) return;
    event.preventDefault();
    current().renewFor("Print");
  });
}

/** @param {NonNullable<Answer["commands"]>} described */
function showPage({ version, listOptions, commands }) {
  const jobs = jobsFor(commands);
  /** @type {Map<Task, TaskPanel>} */
  const panels = new Map();
  const showTask = () => {
    const job = jobs.find(({ tasks }) => tasks.some((task) => addressOf(task) === location.hash)) ?? jobs[0];
    const task = job.tasks.find((one) => addressOf(one) === location.hash) ?? job.tasks[0];
    const command = /** @type {Command} */ (commands.find(({ name }) => name === task.command));
    const panel = panels.get(task) ?? new TaskPanel(task, command, list, engine);
    if (!panels.has(task)) {
      part("tasks").append(panel.root);
      panels.set(task, panel);
      for (const field of panel.form.fields) field.recallFiles();
    }
    for (const other of panels.values()) other.root.hidden = other !== panel;
    showLinks(
      part("job-links"),
      jobs.map(({ title, tasks }) => [title, tasks[0]]),
      jobs.indexOf(job),
    );
    showLinks(
      part("task-links"),
      job.tasks.map((one) => [one.title, one]),
      job.tasks.indexOf(task),
    );
    document.title = `${task.title} · wordgraph`;
    panel.startIfIdle();
    return panel;
  };
  const current = () => /** @type {TaskPanel} */ ([...panels.values()].find(({ root }) => !root.hidden));
  const list = new ListPanel(listOptions, engine, () => {
    for (const panel of panels.values()) panel.noteNewList();
    // Someone who has chosen no task yet sees what their own list is like.
    const { canStart, form } = showTask();
    if (!canStart && location.hash === "" && !form.fields.some(({ isTouched }) => isTouched))
      location.replace("#stats");
  });
  part("version").textContent = version;
  part("starting").remove();
  part("list-details").toggleAttribute("open", matchMedia("(min-width: 900px)").matches);
  addEventListener("hashchange", showTask);
  const othersInSight = () => list.form.fields.filter((field) => list.form.folded.open && field !== list.source);
  acceptDrops(() => [list.source, ...current().form.fields, ...othersInSight()]);
  followPrinting(current);
  for (const field of list.form.fields) field.recallFiles();
  list.read();
}

engine.ask({}).then((answer) => {
  if (answer.commands) showPage(answer.commands);
  else part("starting").replaceChildren(element("p", { className: "trouble" }, answer.error?.[0].text ?? ""));
});
