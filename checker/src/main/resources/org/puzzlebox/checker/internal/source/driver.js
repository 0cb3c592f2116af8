// @ts-check
// Lists and runs the solutions of a JavaScript file. Script.java has the arguments, and Driver.java has the protocol.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");
const { Writable } = require("node:stream");
const { inspect } = require("node:util");
const vm = require("node:vm");

const MARK = "\x1epuzzlebox";
const [CALL, HOLD, COPY] = [0, 1, 2];
const [path, name, pattern, index, returns, ...kinds] = process.argv.slice(2);

/** The classes that LeetCode gives every solution, by the part of datastructures-js that has them. */
const CLASSES = {
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  queue: ["Queue"],
  deque: ["Deque"],
  stack: ["Stack"],
  "linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  set: ["EnhancedSet"],
};

/** The methods that each version of Node added, among those that a solution is likely to use. */
const ADDED = {
  18: /\.(at|findLast|findLastIndex) is not a function/,
  20: /\.(toSorted|toReversed|toSpliced|with) is not a function/,
  22: /(?:\.(groupBy|union|intersection|difference|symmetricDifference|is\w+(?:Of|From))|(?:keys|values|entries)\(\.\.\.\)\.(map|filter|reduce|forEach|some|every|find|toArray)) is not a f/,
};

/** How a statement starts that only defines a class or a function. */
const DEFINES = /^(class|function|async)\b|^[^=(]*=\s*(function\b|[\w\s(),]*=>)/;

/** @typedef {() => number} Words */
/** @typedef {(...values: unknown[]) => unknown} Solution */

/** @typedef {{start: number, code: string, declares: string[]}} Statement */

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

/** @param {string} text */
function blank(text) {
  return text.replace(/[^\n]/g, " ");
}

/** @param {string} code */
function compile(code) {
  return vm.compileFunction(code, [], { filename: name });
}

/** @param {string} code */
function parses(code) {
  try {
    return Boolean(compile(code));
  } catch {
    return false;
  }
}

/** Returns the file as a script, with every line in its place. What a module would import, it requires. */
function script() {
  /** @type {(whole: string, names: string, module: string) => string} */
  const required = (whole, names, module) => {
    const parts = names.replace(/\*\s*as\b/, "").replace(/\sas\s/g, ": ");
    const bindings = (parts.match(/\{[^}]*\}|[\w$]+/g) ?? []).map((each) => `${each} = require(${module})`);
    return `const ${bindings.join(", ")};`.replace(/\n/g, " ") + whole.replace(/[^\n]/g, "");
  };
  return fs
    .readFileSync(path, "utf8")
    .replace(/^[ \t]*import\s+([\w$\s{},*]+?)\s*from\s*(["'][^"'\n]*["']);?/gm, required)
    .replace(/^[ \t]*(#!.*|import\s*["'].*|export\s*[{*][^;]*?(\}.*|from.*)|export\s+(default\s+)?)/gm, blank);
}

/** Has V8 split a script: a top-level statement is the shortest text that it parses. @param {string} text */
function statementsOf(text) {
  const ends = [...text.matchAll(/[;\n]|$/g)].map((found) => found.index + found[0].length);
  /** A stray bracket shows that a semicolon is not in a comment. @param {string} code */
  const isWhole = (code) => parses(code) && !(code.endsWith(";") && parses(code + ")"));
  const gap = /(\s|\/\/.*|\/\*[^]*?\*\/)*/y;
  /** @type {{start: number, code: string}[]} */
  const found = [];
  while (gap.test(text) && gap.lastIndex < text.length) {
    const at = gap.lastIndex;
    const endFrom = (/** @type {number} */ from) => ends.find((end) => end > at && isWhole(text.slice(from, end)));
    // What is no statement by itself, such as an else, belongs to the one before.
    const start = endFrom(at) === undefined ? (found.pop()?.start ?? at) : at;
    const end = endFrom(start) ?? text.length;
    compile(blank(text.slice(0, start)) + text.slice(start, end));
    found.push({ start, code: text.slice(start, end) });
    gap.lastIndex = end;
  }
  return found.map((each) => ({ ...each, declares: declaredBy(each.code) }));
}

/** V8 refuses a second declaration of just those names that a statement declares. @param {string} code */
function declaredBy(code) {
  const words = new Set(/^(var|let|const|class|function|async)\b/.test(code) ? code.match(/[A-Za-z_$][\w$]*/g) : []);
  return [...words].filter((word) => parses(`let ${word};`) && !parses(`let ${word}; ${code}`));
}

/**
 * The solution of another problem may call a function of our name, which has more parameters.
 *
 * @param {string} word @param {Statement} owner @param {Statement[]} statements
 */
function isHelper(word, owner, statements) {
  const parameters = /^[^(]*\(([^()]*)/.exec(owner.code.slice(owner.code.indexOf(word)))?.[1] ?? "";
  const required = parameters.split(",").filter((each) => /^\s*[\w$]+\s*$/.test(each));
  const isCalled = statements.some((each) => each !== owner && DEFINES.test(each.code) && each.code.includes(word + "("));
  return isCalled && required.length > kinds.length;
}

/** Returns each solution's statement, and an expression for its function. @param {Statement[]} statements */
function solutionsIn(statements) {
  const wanted = new RegExp(`^(?:${pattern})$`);
  const assigned = new RegExp(`^(${pattern})\\s*=`);
  const method = new RegExp(`(?<![.\\w$])(static\\s+)?(${pattern})\\s*\\([^()]*\\)\\s*\\{`, "g");
  return statements.flatMap((owner) => {
    const [type] = owner.declares;
    const global = assigned.exec(owner.code)?.[1];
    const expressions = owner.code.startsWith("class")
      ? [...owner.code.matchAll(method)].map((m) => `(...all) => ${m[1] ? type : `new ${type}()`}.${m[2]}(...all)`)
      : global && !statements.some((each) => each.declares.includes(global))
        ? [global]
        : owner.declares.filter((each) => wanted.test(each) && !isHelper(each, owner, statements));
    return expressions.map((expression) => ({ owner, expression }));
  });
}

/**
 * Returns what one solution is better without: the author's own tests, and what other solutions define in its names.
 *
 * @param {Statement[]} statements @param {Statement[]} owners @param {Statement} owner
 */
function unwanted(statements, owners, owner) {
  const distance = (/** @type {Statement} */ each) =>
    Math.max(each.start - owner.start - owner.code.length, owner.start - each.start - each.code.length);
  /** @type {(each: Statement, other: Statement) => boolean} */
  const hides = (each, other) => distance(other) < distance(each) && other.declares.some((n) => each.declares.includes(n));
  const tainted = new Set(owners.flatMap((each) => (each.code.startsWith("class") ? each.declares : [])));
  const calls = new RegExp(`^(console|describe|test|it)\\b|\\b(?:${pattern})\\b`);
  return statements.filter((each) => {
    const uses = calls.test(each.code) || each.code.match(/[\w$]+/g)?.some((word) => tainted.has(word));
    const isTest = uses && !owners.includes(each) && !DEFINES.test(each.code);
    each.declares.filter(() => isTest).forEach((word) => tainted.add(word));
    return isTest || (new Set(owners).size > 1 && statements.some((other) => hides(each, other)));
  });
}

/** Ends with the news that the solution can't run here. @param {string} advice @returns {never} */
function lack(advice) {
  write(`${MARK}?${advice}\n`);
  process.exit(1);
}

let loaded = false;

/** Stands in for a module that is not installed. Only the author's tests may need it. @param {string} module */
function missing(module) {
  const library = module.replace(/^((?:@[^/]+\/)?[^/]+).*/, "$1");
  const advice = module.startsWith(".") ? "" : ` Install it: npm install --global ${library}`;
  /** @type {(target: unknown, key?: unknown) => object} */
  const use = (_, key) =>
    loaded || typeof key === "symbol" ? lack(`it needs the module ${module}, which Node.js does not find.${advice}`) : stub;
  /** @type {object} */
  const stub = new Proxy(function () {}, { get: use, apply: use, construct: use });
  return stub;
}

/** Loads a module from beside the file, or from where npm or the system installs. @param {string} module @returns {any} */
function library(module) {
  const source = process.env.PUZZLEBOX_SOURCE ?? path;
  const home = dirname(process.execPath);
  const prefixes = [process.env.npm_config_prefix ?? home, join(home, ".."), "/usr/local", "/opt/homebrew"];
  const folders = [...prefixes.map((each) => join(each, "lib")), join(process.env.APPDATA ?? home, "npm"), home];
  const own = createRequire(source);
  let file;
  try {
    file = own.resolve(module, { paths: [dirname(source), ...folders] });
  } catch {
    return missing(module);
  }
  return own(file);
}

/** Gives solutions a global name whose library is loaded when they first use it. @param {string} key @param {() => unknown} make */
function offer(key, make) {
  const set = (/** @type {unknown} */ value) => Object.defineProperty(globalThis, key, { value, writable: true });
  Object.defineProperty(globalThis, key, { configurable: true, set, get: () => Reflect.get(set(make()), key) });
}

/** Lists the solutions, or serves one. */
function main() {
  let text = script();
  const statements = statementsOf(text);
  const solutions = solutionsIn(statements);
  if (index === "list") {
    write(`${MARK}=${solutions.length}\n`);
    return;
  }
  const { owner, expression } = solutions[Number(index)];
  const owners = solutions.map((each) => each.owner);
  for (const { start, code } of unwanted(statements, owners, owner)) {
    text = text.slice(0, start) + ";" + blank(code.slice(1)) + text.slice(start + code.length);
  }
  offer("_", () => library("lodash"));
  for (const [part, classes] of Object.entries(CLASSES)) {
    classes.forEach((each) => offer(each, () => library("@datastructures-js/" + part)[each]));
  }
  const exports = {};
  Object.assign(globalThis, { require: library, module: { exports }, exports });
  const solve = compile(`${text}\n;return ${expression};`)();
  loaded = true;
  serve(solve);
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
  for (const [first, sign] of Object.entries(ADDED)) {
    const method = error instanceof TypeError && sign.exec(error.message)?.slice(1).join("");
    // A method that the file defines is the solution's own business.
    const own = new RegExp(`(?<![.\\w])${method}\\s*[(=:]|prototype\\.${method}\\b`);
    if (method && parseInt(process.versions.node) < Number(first) && !own.test(script())) {
      const advice = `Install Node.js ${first} or later, and set PUZZLEBOX_NODE to it.`;
      lack(`it needs a newer Node.js than ${process.versions.node}, for ${method}. ${advice}`);
    }
  }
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
  main();
} catch (error) {
  report(error);
}
process.exit(1);
