// What the engine calls in its worker. Emscripten copies this into the engine's own script.
/* global addToLibrary, HEAPU8, Module, UTF8ToString */
addToLibrary({
  wordgraph_send__deps: ["$UTF8ToString"],
  wordgraph_send: (kind, bytes, size) => Module.receive(UTF8ToString(kind), HEAPU8.slice(bytes, bytes + size)),
  wordgraph_draw__deps: ["$UTF8ToString"],
  wordgraph_draw: (dot, size, file) => Module.draw(UTF8ToString(dot, size), UTF8ToString(file)),
});
