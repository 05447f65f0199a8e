// The script of every worker: one runs the engine, and others sort a table each.
import { sortedRows } from "./sorting.js";
import { Tsv } from "./tsv.js";

/**
 * @typedef {object} Emscripten
 * @property {{ mkdir(path: string): void, chdir(path: string): void, unlink(path: string): void,
 *   writeFile(path: string, data: string | Uint8Array, how?: { canOwn: boolean }): void }} FS
 * @property {() => void} _wordgraph_answer
 */

/** @typedef {{ render(dot: string, how: object): { output?: string, errors: { message: string }[] } }} Graphviz */

/** @type {Promise<Emscripten>} */
let started;
/** Started for the first picture. @type {Graphviz} */
let graphviz;
/** The pieces of the results that are being written. @type {Map<string, Uint8Array[]>} */
const outputs = new Map();

/** @param {string} kind @param {Uint8Array} bytes */
function receive(kind, bytes) {
  if (kind === "event") postMessage(JSON.parse(new TextDecoder().decode(bytes)));
  else if (outputs.has(kind)) outputs.get(kind)?.push(bytes);
  else outputs.set(kind, [bytes]);
}

/** @param {string} packed In gzip, and then base 64. */
function unpacked(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} packed The script of Viz.js. @returns {Promise<Graphviz>} */
async function startGraphviz(packed) {
  // In a page that is opened from a file, WebKit's workers cannot load a blob.
  const script = encodeURIComponent(new TextDecoder().decode(await unpacked(packed)));
  Reflect.get(self, "importScripts")(`data:text/javascript;charset=utf-8,${script}`);
  return Reflect.get(self, "Viz").instance();
}

/** @param {string} packed WebAssembly. @returns {Promise<Emscripten>} */
async function start(packed) {
  const code = await WebAssembly.compile(await unpacked(packed));
  /** @param {string} dot @param {string} file */
  const draw = (dot, file) => {
    const { output, errors } = graphviz.render(dot, { format: "svg" });
    engine.FS.writeFile(file, output ?? errors.map(({ message }) => message).join(" "));
    return output !== undefined;
  };
  // Emscripten's script stands before this one, and defines it.
  const createEngine = Reflect.get(self, "createEngine");
  /** @type {Emscripten} */
  const engine = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject);
    createEngine({ receive, draw, instantiateWasm }).then(resolve, reject);
  });
  engine.FS.mkdir("/files");
  engine.FS.chdir("/files");
  return engine;
}

function sendOutputs() {
  for (const [name, pieces] of outputs) {
    const content = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      content.set(piece, at);
      at += piece.length;
    }
    postMessage({ name, content }, { transfer: [content.buffer] });
  }
  outputs.clear();
}

/** @param {{ request: object, added: [string, Uint8Array][], removed: string[], graphviz: string }} job */
async function answer({ request, added, removed, graphviz: packed }) {
  if (packed) graphviz ??= await startGraphviz(packed);
  const engine = await started;
  for (const name of removed) engine.FS.unlink(name);
  for (const [name, bytes] of added) engine.FS.writeFile(name, bytes, { canOwn: true });
  engine.FS.writeFile("/request.json", JSON.stringify(request));
  engine._wordgraph_answer();
  sendOutputs();
  postMessage({ name: "end" });
}

onmessage = ({ data }) => {
  if (data.packed) started = start(data.packed);
  else if (data.request) answer(data).catch((fault) => postMessage({ name: "crash", content: String(fault) }));
  else postMessage(sortedRows(new Tsv(data.bytes), data.column, data.isNumber, data.descends));
};
