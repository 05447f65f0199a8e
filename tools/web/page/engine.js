// The page's side of the engine, which works in a worker so that it can be stopped.
import { part } from "./elements.js";

/** @import { Answer, Progress, Request, Upload } from "./protocol.js" */

let scriptAddress = "";

export function newWorker() {
  scriptAddress ||= URL.createObjectURL(new Blob([part("worker-script").textContent], { type: "text/javascript" }));
  return new Worker(scriptAddress);
}

/** @returns {Answer} */
export function noAnswer() {
  return { notices: [], pasted: [] };
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** The ids of the files that the worker has, by their names. @type {Map<string, number>} */
  #files = new Map();
  /** @type {{ answer: Answer, onProgress: (progress: Progress) => void, resolve: (answer: Answer) => void } | null} */
  #job = null;

  /** The title of the latest job. */
  busyWith = "";
  /** Settles when that job ends. @type {Promise<Answer>} */
  idle = Promise.resolve(noAnswer());

  get isBusy() {
    return this.#job !== null;
  }

  /**
   * Stops any earlier job.
   * @param {Request} request @param {Upload[]} [uploads] @param {(progress: Progress) => void} [onProgress]
   * @param {string} [title]
   * @returns {Promise<Answer>}
   */
  ask(request, uploads = [], onProgress = () => {}, title = "Word list") {
    this.stop();
    this.busyWith = title;
    this.#worker ??= this.#start();
    const files = uploads.filter(({ bytes }) => bytes);
    const added = files.filter(({ name, id }) => this.#files.get(name) !== id).map(({ name, bytes }) => [name, bytes]);
    const removed = [...this.#files.keys()].filter((name) => !files.some((file) => file.name === name));
    this.#files = new Map(files.map(({ name, id }) => [name, id]));
    const graphviz = request.options?.format === "svg" ? part("graphviz-code").textContent : "";
    this.#worker.postMessage({ request, added, removed, graphviz });
    return (this.idle = new Promise((resolve) => (this.#job = { answer: noAnswer(), onProgress, resolve })));
  }

  /** The page keeps the files, so the next worker reads the same list again. */
  stop() {
    if (this.#job) this.#abandon({ wasStopped: true });
  }

  #start() {
    const worker = newWorker();
    worker.onmessage = ({ data }) => this.#hear(data.name, data.content);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear("crash", event.message);
    };
    worker.postMessage({ packed: part("engine-code").textContent });
    return worker;
  }

  /** @param {string} name @param {any} content */
  #hear(name, content) {
    if (name === "progress") this.#job?.onProgress(content);
    else if (name === "notice") this.#job?.answer.notices.push(content);
    else if (name === "pasted") this.#job?.answer.pasted.push(content);
    else if (name === "end") this.#end({});
    else if (name !== "crash") Object.assign(this.#job?.answer ?? {}, { [name]: content });
    else {
      const advice = "It may be short of memory, or too old. Try fewer words, or the wordgraph program.";
      this.#abandon({ error: [{ text: `The browser could not do this (${content}). ${advice}` }] });
    }
  }

  /** @param {Partial<Answer>} reason */
  #abandon(reason) {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#files.clear();
    this.#end(reason);
  }

  /** @param {Partial<Answer>} more */
  #end(more) {
    this.#job?.resolve({ ...this.#job.answer, ...more });
    this.#job = null;
  }
}
