// Discord's markdown, read into a tree. A node is a string, or has a `kind`.

const INNER = String.raw`((?:\\.|[^\\])+?)`;
const span = (kind) => (found) => ({ kind, children: inline(found[1]) });
// Lines with this mark, each with any items that are indented below it.
const listOf = (mark) => String.raw`(?: *${mark} +[^\n]+\n?(?: +(?:[-*]|\d{1,9}\.) +[^\n]+\n?)*)+`;

// Tried in this order at each place.
const INLINE = [
  [/\\([^0-9A-Za-z\s])/, (found) => found[1]],
  [/(`{1,2})(.*?[^`])\1(?!`)/, (found) => ({ kind: "code", text: found[2] })],
  [/<@!?(\d+)>/, (found) => ({ kind: "user", id: found[1] })],
  [/<@&(\d+)>/, (found) => ({ kind: "role", id: found[1] })],
  [/<#(\d+)>/, (found) => ({ kind: "channel", id: found[1] })],
  [/<\/([-\w' ]+):(\d+)>/, (found) => ({ kind: "command", name: found[1], id: found[2] })],
  [/<a?:(\w+):(\d+)>/, (found) => ({ kind: "emoji", name: found[1], id: found[2] })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/,
    (found) => ({ kind: "time", seconds: Number(found[1]), style: found[2] ?? "f" }),
  ],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/,
    (found) => ({ kind: "link", url: found[2], children: inline(found[1]) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/, (found) => ({ kind: "link", url: found[1] })],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/, (found) => ({ kind: "link", url: found[0] })],
  [String.raw`\|\|${INNER}\|\|`, span("spoiler")],
  [String.raw`\*\*${INNER}\*\*(?!\*)`, span("bold")],
  [`__${INNER}__(?!_)`, span("underline")],
  [`~~${INNER}~~`, span("strike")],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/, span("italic")],
  [/\b_((?:__|\\.|[^\\_])+?)_\b/, span("italic")],
].map(([pattern, read]) => [new RegExp(pattern, "sy"), read]);

const BLOCKS = [
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/, (found) => ({ kind: "listing", text: found[1] })],
  [/>>> (.*)/, (found) => ({ kind: "quote", children: parse(found[1], false) })],
  [
    /(?:> [^\n]*(?:\n|$))+/,
    (found) => ({ kind: "quote", children: parse(found[0].replace(/^> /gm, ""), false) }),
  ],
  [
    /(#{1,3}) +([^\n]+)\n*/,
    (found) => ({ kind: `h${found[1].length}`, children: inline(found[2]) }),
  ],
  [/-# +([^\n]+)\n?/, span("subtext")],
  [listOf("[-*]"), (found) => list(found[0].trimEnd().split("\n"))],
  [listOf(String.raw`\d{1,9}\.`), (found) => list(found[0].trimEnd().split("\n"))],
].map(([pattern, read]) => [new RegExp(pattern, "sy"), read]);

// The rest of a line, or as far as a listing that begins within it.
const LINE = /.[^\n]*?(?:\n|$|(?=```))|\n/sy;

export function parse(text, mayQuote = true) {
  const nodes = [];
  let plain = "";
  const endParagraph = () => {
    if (plain) nodes.push({ kind: "paragraph", children: inline(plain) });
    plain = "";
  };
  for (let at = 0; at < text.length; ) {
    const block = (mayQuote || text[at] !== ">") && first(BLOCKS, text, at);
    if (block) {
      endParagraph();
      nodes.push(block.node);
      at = block.end;
    } else {
      LINE.lastIndex = at;
      const line = text[at] === "\n" ? "\n" : LINE.exec(text)[0];
      plain += line;
      at += line.length;
    }
  }
  endParagraph();
  return nodes;
}

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const { node, end } = first(INLINE, text, at) ?? { node: text[at], end: at + 1 };
    if (typeof node === "string" && typeof nodes.at(-1) === "string")
      nodes.push(nodes.pop() + node);
    else nodes.push(node);
    at = end;
  }
  return nodes;
}

function first(rules, text, at) {
  for (const [pattern, read] of rules) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return { node: read(found), end: at + found[0].length };
  }
  return null;
}

/** A line that is indented further than the first belongs to the item above it. */
function list(lines) {
  const indent = (line) => line.search(/\S/);
  const items = [];
  for (const line of lines) {
    if (indent(line) > indent(lines[0])) items.at(-1).below.push(line);
    else items.push({ text: line.replace(/^ *\S+ +/, ""), below: [] });
  }
  const children = items.map(({ text, below }) => ({
    kind: "item",
    children: below.length ? [...inline(text), list(below)] : inline(text),
  }));
  const start = Number.parseInt(lines[0], 10);
  return Number.isNaN(start) ? { kind: "bullets", children } : { kind: "numbers", start, children };
}
