// Shows whatever the address asks for. Every control only changes the address.
import { amendAddress, followAddress, go, readAddress } from "./address.js";
import { coloringBy, legendOf } from "./colors.js";
import { element, part } from "./dom.js";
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
    const measures = lexicon.data.measures.filter(({ swatches }) => swatches);
    part("color").append(
      ...[...measures, { name: "none", caption: "none" }].map(({ name, caption }) =>
        element("option", { value: name }, caption),
      ),
    );
    for (const input of document.querySelectorAll("input")) addSuggestions(input, lexicon);
    this.darkness = matchMedia("(prefers-color-scheme: dark)");
    this.map = new WordMap(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), lexicon, {
      choose: (id) => this.choose(id),
      moved: (place) => amendAddress({ at: place?.map(String) }),
    });
    /** @type {import("./elements.js").View | undefined} */
    this.view = undefined;
    /** What each tab showed last, so that a look at another loses nothing. @type {Record<string, State>} */
    this.lastStates = {};
    this.color = lexicon.data.color;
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
      part(`tab-${mode}`).onclick = () => {
        const last = this.lastStates[mode];
        if (modeOf(this.state) === mode) return;
        if (last) go({ ...last, color: undefined, at: undefined });
        else submit();
      };
    }
    part("color").onchange = () => {
      amendAddress({ color: part("color").value });
      this.recolor();
    };
    part("zoom-in").onclick = () => this.map.zoomBy(1.8);
    part("zoom-out").onclick = () => this.map.zoomBy(1 / 1.8);
    part("zoom-all").onclick = () => this.map.showAll();
    this.darkness.onchange = () => this.recolor();
    followAddress(() => this.show());
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      part(`form-${modeOf(this.state)}`)
        .querySelector("input")
        ?.select();
    });
  }

  /** A word on the map fills a missing end or traces the ladders through it, and is otherwise walked to. @param {number} id */
  choose(id) {
    if (this.view?.isGame || id === this.lexicon.newcomer) return;
    const { state } = this;
    const word = this.lexicon.words[id];
    const [from, to] = state.play ?? [state.from, state.to];
    const ends = from ? [from, word] : [word, to ?? ""];
    const isOnLadder = this.view?.highlight?.faintLinks?.some(([, later]) => later === id);
    if (isOnLadder) go({ from, to, via: word });
    else if (modeOf(state) === "word" || (from && to)) go({ word });
    else go(state.play ? { play: ends } : { from: ends[0], to: ends[1] });
  }

  recolor() {
    // The back button may lead to an address from before the colours were chosen.
    const color = (this.color = this.state.color ?? this.color);
    if (color !== this.lexicon.data.color) amendAddress({ color });
    part("color").value = this.lexicon.measure(color)?.swatches ? color : "none";
    this.map.coloring = coloringBy(this.lexicon, color, this.darkness.matches);
    part("legend").replaceChildren(...legendOf(this.map.coloring));
    this.map.paint();
  }

  show() {
    const { lexicon, state } = this;
    const mode = modeOf(state);
    const { word = "", from = "", to = "", via = "", play = [], moves = [] } = state;
    const isFirst = this.view === undefined;
    this.lastStates[mode] = state;
    const focused = document.activeElement;
    const hadFocus = part("view").contains(focused);
    lexicon.showAs([word, from, to, via, ...play, ...moves]);
    const view = (this.view =
      mode === "play"
        ? playView(lexicon, play, moves)
        : mode === "ladder"
          ? ladderView(lexicon, state)
          : wordView(lexicon, word));
    const fields = this.fillForms(state);
    part("view").replaceChildren(...view.content);
    const isPaging = hadFocus && (focused?.id === "next" || focused?.id === "previous");
    if (!isPaging) part("view").scrollTop = 0;
    document.body.classList.toggle("playing", view.isGame === true);
    document.body.classList.toggle("has-game", view.isGame !== undefined);
    document.body.classList.toggle("climbing", view.highlight?.isNumbered === true);
    document.title = [view.title, lexicon.data.title].filter(Boolean).join(" · ");
    if (!isFirst) {
      const unfilled = fields.find((input) => input.value === "" && mode !== "word");
      (
        document.getElementById(isPaging ? focused.id : "move") ?? (hadFocus ? (unfilled ?? part("view")) : null)
      )?.focus();
      const said = isPaging ? [...part("view").querySelectorAll(".pager span")] : view.content.slice(0, 2);
      part("said").textContent = said.map((child) => child.textContent?.replace(/\.$/, "")).join(". ");
    }
    this.map.highlight = view.highlight;
    this.recolor();
    if (isFirst) this.map.showHeart();
    // A game on a phone takes the map's room, and gives it back.
    this.map.resize();
    if (this.map.returnTo(state.at?.map(Number))) return;
    if (view.highlight && (view.highlight.words.length > 1 || mode === "word")) this.map.showHighlight(!isFirst);
    else if (mode === "word" && word === "") this.map.showHeart();
  }

  /** Returns the fields of the form that is shown. @param {State} state */
  fillForms(state) {
    const mode = modeOf(state);
    const { word = "", from = "", to = "", play = [], moves = [] } = state;
    for (const other of ["word", "ladder", "play"]) {
      part(`form-${other}`).hidden = other !== mode || (moves.length > 0 && this.view?.isGame === true);
      part(`tab-${other}`).ariaCurrent = other === mode ? "page" : null;
    }
    const fields = {
      word: { word },
      ladder: { from, to },
      play: { "play-from": play[0] ?? "", "play-to": play[1] ?? "" },
    }[mode];
    return Object.entries(fields).map(([id, value]) => Object.assign(part(id), { value }));
  }
}

new Explorer();
