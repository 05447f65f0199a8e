// What the page and the engine tell each other. The engine's side is in ../engine.

/**
 * A sentence, in which some parts mention an option. Those have a text only in a list of values.
 * @typedef {{ text: string, option?: string, value?: string }[]} Message
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag" | "whole" | "text" | "choice" | "choices" | "files"} kind
 * @property {string} help
 * @property {string} initial What holds if it is not given.
 * @property {string[]} choices
 * @property {boolean} isRequired
 * @property {boolean} isOfWords So they are usually typed.
 * @property {boolean} mayBeEmpty So a space alone gives it the empty text.
 * @property {string} fileTwin The option that takes the same words from a file, if there is one.
 * @property {boolean} takesList So the built-in list would do.
 */

/** @typedef {{ name: string, summary: string, readsList: boolean, options: Option[] }} Command */
/** @typedef {{ name: string, meaning: string, isNumber: boolean }} Column */
/** @typedef {Column & { value: string | number | boolean | null | string[] | number[] }} Fact */
/** @typedef {{ facts: Fact[], columns: Column[], isMatrix: boolean }} Shape */
/** @typedef {{ before: string, changed: string, after: string, sounds: string }} Rung */
/** @typedef {{ label: string, done?: number }} Progress */

/**
 * @typedef {object} ListSummary
 * @property {number} count
 * @property {{ word: string, sounds: string }[]} sample
 * @property {string} letterName
 * @property {[string, number][]} letters Each with the number of words that have it.
 * @property {string[]} addedColumns Those that follow the usual ones, for this list.
 */

/**
 * A file of the user's. The built-in list has a name and no bytes.
 * @typedef {{ name: string, id: number, bytes?: Uint8Array<ArrayBuffer> }} Upload
 */

/**
 * By an option's name: true for a flag, a text, or the names of files.
 * @typedef {Record<string, true | string | string[]>} Values
 */

/**
 * Without a command, it asks how the list reads; and without a list too, which commands there are.
 * @typedef {{ list?: Values, listFiles?: number[], command?: string, options?: Values }} Request
 */

/**
 * All that the engine said to one request.
 * @typedef {object} Answer
 * @property {Message[]} notices
 * @property {{ name: string, text: string, option: string, isOfList: boolean }[]} pasted Texts that became files.
 * @property {Message} [error]
 * @property {boolean} [wasStopped]
 * @property {{ version: string, listOptions: Option[], commands: Command[] }} [commands]
 * @property {ListSummary} [list]
 * @property {{ line: string, format: string }} [command]
 * @property {string} [record] How the result was made, as JSON.
 * @property {Shape} [shape]
 * @property {Rung[]} [ladder]
 * @property {Uint8Array<ArrayBuffer>} [tsv]
 * @property {Uint8Array<ArrayBuffer>} [csv]
 * @property {Uint8Array<ArrayBuffer>} [totals] As CSV, where the rows lack them.
 * @property {Uint8Array<ArrayBuffer>} [file]
 */

export {};
