// Shows whatever the address asks for. Every control only changes the address.
import { go, readAddress } from "./address.js";
import { coloringBy, legendOf } from "./colors.js";
import { element, part } from "./elements.js";
import { ladderView } from "./ladder_view.js";
import { Lexicon } from "./lexicon.js";
import { WordMap } from "./map.js";
import { playView } from "./play_view.js";
import { addSuggestions } from "./suggestions.js";
import { wordView } from "./word_view.js";

/** @typedef {import("./address.js").State} State */

/** @param {State} state */
function modeOf(state) {
  return state.play ? "play" : (state.from ?? state.to) === undefined ? "word" : "ladder";
}

class Explorer {
  constructor() {
    const lexicon = (this.lexicon = new Lexicon(JSON.parse(part("data").textContent ?? "")));
    part("title").textContent = lexicon.data.title;
    part("facts").textContent = lexicon.data.facts;
    const measures = lexicon.data.measures.filter(({ numeric }) => numeric);
    part("color").append(
      ...[...measures, { name: "none", caption: "none" }].map(({ name, caption }) =>
        element("option", { value: name }, caption),
      ),
    );
    for (const input of document.querySelectorAll("input")) addSuggestions(input, lexicon);
    this.darkness = matchMedia("(prefers-color-scheme: dark)");
    this.map = new WordMap(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), lexicon, (id) =>
      this.choose(id),
    );
    /** @type {import("./elements.js").View | undefined} */
    this.view = undefined;
    this.shownState = "";
    this.listen();
    this.show();
  }

  /** A bare address shows what the export was about. @returns {State} */
  get state() {
    const state = readAddress();
    if (modeOf(state) !== "word" || state.word !== undefined) return state;
    const [first, second] = this.lexicon.data.asked.map((id) => this.lexicon.words[id]);
    return second === undefined ? { ...state, word: first } : { ...state, from: first, to: second };
  }

  listen() {
    const typed = (/** @type {string} */ id) => part(id).value.trim();
    const submits = {
      word: () => go({ word: typed("word") }),
      ladder: () => go({ from: typed("from"), to: typed("to") }),
      play: () => go({ play: [typed("play-from"), typed("play-to")] }),
    };
    for (const [mode, submit] of Object.entries(submits)) {
      part(`form-${mode}`).onsubmit = (event) => {
        event.preventDefault();
        submit();
      };
      part(`tab-${mode}`).onclick = () => modeOf(this.state) !== mode && submit();
    }
    part("color").onchange = () => go({ ...this.state, color: part("color").value });
    part("zoom-in").onclick = () => this.map.zoomBy(1.8);
    part("zoom-out").onclick = () => this.map.zoomBy(1 / 1.8);
    part("zoom-all").onclick = () => this.map.flyTo(this.lexicon.data.prominent);
    this.darkness.onchange = () => this.show();
    addEventListener("hashchange", () => this.show());
    addEventListener("resize", () => this.view?.shown?.());
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      part(`form-${modeOf(this.state)}`)
        .querySelector("input")
        ?.select();
    });
  }

  /** A word on the map fills a missing end, and is otherwise walked to. @param {number} id */
  choose(id) {
    const { state } = this;
    const word = this.lexicon.words[id];
    const [from, to] = state.play ?? [state.from, state.to];
    const ends = from ? [from, word] : [word, to ?? ""];
    if (modeOf(state) === "word" || (from && to)) go({ word });
    else go(state.play ? { play: ends } : { from: ends[0], to: ends[1] });
  }

  show() {
    const { color = this.lexicon.data.color, ...rest } = this.state;
    part("color").value = this.lexicon.measure(color)?.numeric ? color : "none";
    this.map.coloring = coloringBy(this.lexicon, color, this.darkness.matches);
    part("legend").replaceChildren(...legendOf(this.map.coloring));
    if (JSON.stringify(rest) !== this.shownState) this.showView(rest);
    this.shownState = JSON.stringify(rest);
    this.map.paint();
  }

  /** @param {State} state */
  showView(state) {
    const { lexicon } = this;
    const mode = modeOf(state);
    const { word = "", from = "", to = "", play = [], moves = [] } = state;
    for (const other of ["word", "ladder", "play"]) {
      part(`form-${other}`).hidden = other !== mode || moves.length > 0;
      part(`tab-${other}`).ariaCurrent = other === mode ? "page" : null;
    }
    const fields = {
      word: { word },
      ladder: { from, to },
      play: { "play-from": play[0] ?? "", "play-to": play[1] ?? "" },
    }[mode];
    for (const [id, value] of Object.entries(fields)) part(id).value = value;

    lexicon.showAs([word, from, to, ...play, ...moves]);
    const isFirst = this.view === undefined;
    const panel = part("view");
    const hadFocus = panel.contains(document.activeElement);
    const view = (this.view =
      mode === "play"
        ? playView(lexicon, play, moves)
        : mode === "ladder"
          ? ladderView(lexicon, from, to)
          : wordView(lexicon, word));
    panel.replaceChildren(...view.content);
    panel.scrollTop = 0;
    view.shown?.();
    const unfilled = Object.keys(fields)
      .map(part)
      .find((input) => input.value === "" && mode !== "word");
    if (!isFirst) (document.getElementById("move") ?? (hadFocus ? (unfilled ?? panel) : null))?.focus();
    part("said").textContent = isFirst
      ? ""
      : [...panel.children]
          .slice(0, 2)
          .map((child) => child.textContent?.replace(/\.$/, ""))
          .join(". ");
    this.map.highlight = view.highlight;
    if (view.highlight && (view.highlight.words.length > 1 || mode === "word"))
      this.map.flyTo(view.highlight.words, !isFirst);
  }
}

export function startExplorer() {
  return new Explorer();
}
