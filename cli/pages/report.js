"use strict";

const byId = (id) => document.getElementById(id);
const add = (parent, tag, properties = {}) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

// The table of all rows. Only its first rows are in the document, so that large reports open at once.

const pageSize = 100;
const mostPrintedColumns = 12;
const { columns, rows } = JSON.parse(byId("data").textContent);
const collator = new Intl.Collator("en", { numeric: true });
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const coarseNumbers = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** The value of a number, or of text such as "2/27"; else NaN. */
function amountOf(value) {
  if (typeof value === "number") return value;
  const parts = /^([-+]?\d*\.?\d+(?:e[-+]?\d+)?)(?:\/(\d+))?$/.exec(value);
  return parts ? parts[1] / (parts[2] ?? 1) : NaN;
}

function spell(value) {
  if (typeof value !== "number") return String(value ?? "");
  if (value !== 0 && Math.abs(value) < 0.01) return value.toPrecision(3);
  return (Math.abs(value) < 1000 ? numbers : coarseNumbers).format(value);
}

columns.forEach((column, index) => {
  column.index = index;
  column.numeric = rows.every((row) => typeof row[index] !== "string");
  column.shared = column.axis && !column.shown && rows.every((row) => row[index] === rows[0][index]);
});

// It is kept in the browser's history, so that Back brings the controls and the rows back together.
const state = history.state ?? {
  filter: "",
  shown: columns.filter((column) => column.shown).map((column) => column.name),
  sort: null,
  sign: 1,
};
let limit = pageSize;
let ordered = rows;
const shownColumns = () => columns.filter((column) => state.shown.includes(column.name));

/** Numbers and fractions go by value and before text. Rows without a value are always last. */
function order() {
  const column = columns.find(({ name }) => name === state.sort);
  if (!column) return;
  const keyed = rows.map((row) => {
    const value = row[column.index];
    const amount = amountOf(value);
    return { row, value, amount, rank: value === null ? 2 : Number.isNaN(amount) ? 1 : 0 };
  });
  const compare = (a, b) => (a.rank === 0 ? a.amount - b.amount : collator.compare(a.value, b.value));
  ordered = keyed.sort((a, b) => a.rank - b.rank || state.sign * compare(a, b)).map(({ row }) => row);
}

/** Words are looked for in what the reader sees, less the figures, whose digits match by chance. */
function matchingRows() {
  const words = state.filter.toLowerCase().split(/\s+/).filter(Boolean);
  const searched = columns.filter(
    (column) => column.shared || (state.shown.includes(column.name) && !(column.figure && column.numeric)),
  );
  return ordered.filter((row) => {
    const text = searched.map(({ index }) => row[index] ?? "").join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function fill(table, shown, lines) {
  const head = document.createElement("thead");
  const headings = head.insertRow();
  for (const column of shown) {
    const heading = add(headings, "th", { title: column.meaning, className: column.numeric ? "number" : "" });
    add(heading, "button", { textContent: column.name });
    if (column.name === state.sort) heading.ariaSort = state.sign > 0 ? "ascending" : "descending";
  }
  const body = document.createElement("tbody");
  for (const row of lines) {
    const line = add(body, "tr");
    for (const { index, numeric } of shown) {
      const textContent = spell(row[index]);
      add(line, "td", numeric ? { textContent, className: "number" } : { textContent, title: textContent });
    }
  }
  table.replaceChildren(head, body);
}

function render(most = limit) {
  const matching = matchingRows();
  fill(byId("rows"), shownColumns(), matching.slice(0, most));
  byId("more").hidden = matching.length <= most;
  const which = state.filter.trim() ? `rows that match “${state.filter.trim()}”, of ${rows.length} in all` : "rows";
  byId("count").textContent = `Showing ${Math.min(most, matching.length)} of ${matching.length} ${which}.`;
  history.replaceState(state, "");
}

function showState() {
  byId("filter").value = state.filter;
  for (const box of byId("columns").querySelectorAll("input")) box.checked = state.shown.includes(box.name);
  order();
  render();
}

for (const { name, meaning } of columns) {
  const label = add(byId("columns"), "label", { title: meaning });
  add(label, "input", { type: "checkbox", name, autocomplete: "off" });
  label.append(" ", name);
}
const shared = columns.filter((column) => column.shared).map(({ name, index }) => `${name} ${rows[0][index]}`);
byId("shared").textContent = shared.length > 0 ? `In every row: ${shared.join(", ")}.` : "";

byId("filter").addEventListener("input", ({ target }) => {
  state.filter = target.value;
  limit = pageSize;
  render();
});
byId("columns").addEventListener("change", () => {
  state.shown = [...byId("columns").querySelectorAll(":checked")].map((box) => box.name);
  render();
});
byId("rows").addEventListener("click", ({ target }) => {
  const heading = target.closest("th");
  if (!heading) return;
  const { cellIndex, textContent: name } = heading;
  state.sign = state.sort === name ? -state.sign : 1;
  state.sort = name;
  order();
  render();
  byId("rows").querySelectorAll("th button")[cellIndex].focus({ preventScroll: true });
});
byId("more").addEventListener("click", () => {
  limit *= 5;
  render();
});
addEventListener("pageshow", showState);
addEventListener("popstate", showState);
showState();

// Saving a plot.

function download(name, href) {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

function svgAddress(svg) {
  return "data:image/svg+xml;charset=utf-8," + encodeURIComponent(new XMLSerializer().serializeToString(svg));
}

async function pngAddress(svg) {
  const scale = 4;
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = scale * image.width;
  canvas.height = scale * image.height;
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

for (const figure of document.querySelectorAll("figure")) {
  const name = figure.querySelector("code");
  for (const [format, address] of [["svg", svgAddress], ["png", pngAddress]]) {
    const button = document.createElement("button");
    button.textContent = `Save ${format.toUpperCase()}`;
    button.addEventListener("click", async () =>
      download(`${figure.id}.${format}`, await address(figure.querySelector("svg"))),
    );
    name.before(button);
  }
}

// A link opens the parts that hide its target.

function reveal(hash) {
  for (let part = byId(hash.slice(1)); part; part = part.parentElement) {
    if (part.tagName === "DETAILS") part.open = true;
  }
}
addEventListener("click", ({ target }) => target.hash && reveal(target.hash));
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);

// Paper cannot be opened or scrolled, so all is laid out for it: wide tables in several parts.

let undoPrint = [];

function splitColumns(table) {
  const lines = [...table.rows];
  const count = lines[0].cells.length;
  for (let first = 1; first < count; first += mostPrintedColumns - 1) {
    const part = document.createElement("table");
    const [head, body] = [add(part, "thead"), add(part, "tbody")];
    for (const line of lines) {
      const cells = [line.cells[0], ...[...line.cells].slice(first, first + mostPrintedColumns - 1)];
      const copy = add(line === lines[0] ? head : body, "tr", { className: line.className });
      copy.append(...cells.map((cell) => cell.cloneNode(true)));
    }
    table.before(part);
    undoPrint.push(() => part.remove());
  }
  table.hidden = true;
  undoPrint.push(() => (table.hidden = false));
}

addEventListener("beforeprint", () => {
  render(Infinity);
  for (const part of document.querySelectorAll("details:not([open])")) {
    part.open = true;
    undoPrint.push(() => (part.open = false));
  }
  for (const table of document.querySelectorAll("table")) {
    if (table.rows[0].cells.length > mostPrintedColumns + 2) splitColumns(table);
  }
});
addEventListener("afterprint", () => {
  for (const undo of undoPrint) undo();
  undoPrint = [];
  render();
});
