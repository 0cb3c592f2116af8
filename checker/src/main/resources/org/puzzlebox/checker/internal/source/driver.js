// @ts-check
// Runs a JavaScript solution. Driver.java has the protocol.
//
//   driver.js FILE NAME EXPRESSION RETURN_TYPE [PARAMETER_TYPE]...
//
// NAME is what the user calls the file, and EXPRESSION gives the solution's function within it.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { Writable } = require("node:stream");
const { inspect } = require("node:util");
const vm = require("node:vm");

const MARK = "\x1epuzzlebox";
const [CALL, HOLD, COPY] = [0, 1, 2];
const [path, name, expression, returns, ...kinds] = process.argv.slice(2);

/** @typedef {() => number} Words */
/** @typedef {(...values: unknown[]) => unknown} Solution */

/** An answer that is no value of its type. */
class Malformed extends Error {}

/** Node's own streams would hold back prints while a solution runs. @param {string | Buffer} text */
function write(text) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) {
    at += fs.writeSync(1, bytes, at);
  }
  return true;
}

/** @returns {Generator<string>} */
function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  for (let count; (count = fs.readSync(0, chunk)) > 0; ) {
    line += chunk.toString("latin1", 0, count);
    // Only one request is under way at a time.
    if (chunk[count - 1] === 10) {
      yield line;
      line = "";
    }
  }
}

/** @param {string} kind @param {Words} next @returns {unknown} */
function decode(kind, next) {
  const value = next();
  if (kind[0] === "[" || kind === "T") {
    const all = [];
    while (all.length < value) {
      all.push(decode(kind === "T" ? "C" : kind.slice(1), next));
    }
    return kind === "T" ? all.join("") : all;
  }
  return kind === "C" ? String.fromCharCode(value) : kind === "Z" ? value !== 0 : value;
}

/** @param {string} kind @param {unknown} value @returns {string} */
function encode(kind, value) {
  if ((kind[0] === "[" || kind === "T") && Symbol.iterator in Object(value)) {
    const all = Array.from(/** @type {Iterable<unknown>} */ (value));
    return [all.length, ...all.map((each) => encode(kind === "T" ? "C" : kind.slice(1), each))].join(" ");
  } else if (kind === "C" && typeof value === "string" && value.length === 1) {
    return String(value.charCodeAt(0));
  } else if (kind === "Z" && (typeof value === "boolean" || value === 0 || value === 1)) {
    return String(Number(value));
  } else if ("IJ".includes(kind) && Number.isInteger(value)) {
    return String(Number(value));
  }
  throw new Malformed(inspect(value).slice(0, 60));
}

/** @param {unknown} result @param {unknown[]} values */
function outcome(result, values) {
  const parts = [result, ...values].map((value, i) => {
    const kind = [returns, ...kinds][i];
    try {
      return kind === "V" ? "0" : "1 " + encode(kind, value);
    } catch (error) {
      if (error instanceof Malformed && (i === 0 || returns === "V")) {
        throw new Malformed(`${i === 0 ? "returned" : "left"} ${error.message}, which is of the wrong type`);
      }
      return "0";
    }
  });
  return parts.join(" ");
}

/** @param {unknown} value @returns {unknown} */
function copy(value) {
  return !Array.isArray(value) ? value : Array.isArray(value[0]) ? value.map(copy) : value.slice();
}

/** @returns {Solution} */
function load() {
  const own = createRequire(process.env.PUZZLEBOX_SOURCE ?? path);
  /** The author's test libraries need not be here. @param {string} module @returns {unknown} */
  const lenient = (module) => {
    try {
      return own(module);
    } catch {
      return {};
    }
  };
  const code = `${fs.readFileSync(path, "utf8")}\n;return ${expression};`;
  const module = { exports: {} };
  return vm.compileFunction(code, ["require", "module", "exports"], { filename: name })(lenient, module, module.exports);
}

/** @param {Solution} solve */
function serve(solve) {
  /** @type {unknown[][]} */
  let held = [];
  /** @type {unknown[][]} */
  let calls = [];
  write(MARK + "=\n");
  for (const line of requests()) {
    const words = line.split(" ");
    let at = 0;
    const next = () => Number(words[at++]);
    const board = () => kinds.map((kind) => decode(kind, next));
    const request = next();
    let answer = "";
    if (request === CALL) {
      const values = board();
      answer = outcome(solve(...values), values);
    } else if (request === HOLD) {
      held = Array.from({ length: next() }, board);
    } else if (request === COPY) {
      calls = Array.from({ length: next() * held.length }, (_, i) => held[i % held.length].map(copy));
    } else {
      // The answers are kept, so that no call can be optimised away.
      const start = process.hrtime.bigint();
      const answers = calls.map((values) => solve(...values));
      answer = `${process.hrtime.bigint() - start} ${answers.length}`;
    }
    write(`${MARK}=${answer}\n`);
  }
}

/** @param {unknown} error */
function report(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const place = error instanceof SyntaxError && stack.startsWith(name + ":") ? stack.split("\n")[0] + ": error: " : "";
  const what = error instanceof Malformed ? error.message : place + String(error);
  const frames = [...stack.matchAll(/^ +at (?:(.+?) \()?(.*:\d+):\d+\)?$/gm)];
  write(`${MARK}!${what.replace(/\s+/g, " ")}\n${frames.map((m) => `${m[1] ?? "(anonymous)"} at ${m[2]}\n`).join("")}`);
}

const prints = new Writable({
  write(chunk, _, done) {
    write(chunk);
    done();
  },
});
Object.assign(globalThis, { console: new console.Console(prints) });
Object.defineProperties(process, { stdout: { value: prints }, stderr: { value: prints } });
try {
  serve(load());
} catch (error) {
  report(error);
}
process.exit(1);
