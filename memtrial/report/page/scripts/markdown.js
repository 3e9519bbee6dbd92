// The Markdown that assistants write: tables, lists, headings, code and emphasis. Anything else, such as a
// link or a tag, stays as it was typed. Each piece keeps its place in the text, so that quotes can be marked.

const LIST_ITEM = /^(\s*)(?:[-*+•]|(\d{1,3})[.)])\s+/;
const HEADING = /^#{1,6}\s+/;
const TABLE_RULE = /^\s*\|(\s*:?-+:?\s*\|)+\s*$/;
const EMPHASIS = /`[^`\n]+`|\*\*(?!\s)[^*\n]+\*\*|(?<![\w*])\*(?!\s)[^*\n]+(?<!\s)\*(?![\w*])/g;
const DEEPEST_LIST = 6;
const LONGEST_UNBROKEN_CELL = 16;

/** `show(from, to)` gives the nodes for a stretch of the text. */
function markdown(text, show) {
  const lines = [...text.matchAll(/(?<=^|\n)[^\n]*/g)].map(pieceOf);
  const inline = (piece) => emphasised(piece, show);
  const blocks = [];
  while (lines.length > 0) {
    const [first, second] = lines;
    if (!first.text.trim()) lines.shift();
    else if (isFence(first)) blocks.push(codeBlock(lines, show));
    else if (isTableRow(first) && TABLE_RULE.test(second?.text)) blocks.push(tableBlock(lines, inline));
    else if (LIST_ITEM.test(first.text)) blocks.push(listBlock(lines, inline));
    else if (HEADING.test(first.text)) blocks.push(el("h4", inline(after(HEADING, lines.shift()))));
    else blocks.push(paragraphBlock(lines, inline));
  }
  return blocks;
}

function pieceOf(match) {
  return { text: match[0], from: match.index };
}

function after(opening, { text, from }) {
  const { length } = opening.exec(text)[0];
  return { text: text.slice(length), from: from + length };
}

function takeWhile(lines, belongs) {
  const end = lines.findIndex((line) => !belongs(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function isFence({ text }) {
  return /^\s*```[\w+#-]*\s*$/.test(text);
}

function isTableRow({ text }) {
  return text.trimStart().startsWith("|");
}

function isProse(line) {
  const { text } = line;
  return text.trim() && !(isFence(line) || isTableRow(line) || LIST_ITEM.test(text) || HEADING.test(text));
}

function paragraphBlock(lines, inline) {
  const own = [lines.shift(), ...takeWhile(lines, isProse)];
  return el(
    "p.verbatim",
    { dir: "auto" },
    own.map((line, place) => [place > 0 && "\n", inline(line)]),
  );
}

function codeBlock(lines, show) {
  lines.shift();
  const code = takeWhile(lines, (line) => !isFence(line));
  lines.shift();
  return el("pre", code.length > 0 && show(code[0].from, code.at(-1).from + code.at(-1).text.length));
}

function tableBlock(lines, inline) {
  const [header] = lines.splice(0, 2);
  const [headings, ...rows] = [header, ...takeWhile(lines, isTableRow)].map(({ text, from }) =>
    [...text.trimEnd().matchAll(/\|(?!$)(\s*)((?:\\\||[^|])*)/g)].map((cell) =>
      el(
        cell[2].length > LONGEST_UNBROKEN_CELL ? "span" : "span.unbroken",
        inline({ text: cell[2].trimEnd(), from: from + cell.index + 1 + cell[1].length }),
      ),
    ),
  );
  return wideTable("Table", headings, rows);
}

function listBlock(lines, inline, depth = 1) {
  const [, indent, start] = LIST_ITEM.exec(lines[0].text);
  const list = el(start ? "ol" : "ul", { dir: "auto" });
  for (let item; (item = LIST_ITEM.exec(lines[0]?.text)) && item[1].length >= indent.length;) {
    if (item[1].length > indent.length && depth < DEEPEST_LIST) {
      list.lastChild.append(listBlock(lines, inline, depth + 1));
    } else if (Boolean(item[2]) === Boolean(start)) {
      list.append(el("li", { value: item[2] }, inline(after(LIST_ITEM, lines.shift()))));
    } else break;
  }
  return list;
}

function emphasised({ text, from }, show) {
  const nodes = [];
  let done = from;
  for (const found of text.matchAll(EMPHASIS)) {
    const [tag, edge] = found[0][0] === "`" ? ["code", 1] : found[0][1] === "*" ? ["strong", 2] : ["em", 1];
    const start = from + found.index;
    nodes.push(show(done, start));
    done = start + found[0].length;
    nodes.push(el(tag, show(start + edge, done - edge)));
  }
  return [nodes, show(done, from + text.length)];
}
