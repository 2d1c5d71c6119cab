// The table of all rows. Only one page of it is in the document, so that large reports open at once.
"use strict";

const pageSize = 100;
const { columns, rows } = JSON.parse(document.getElementById("data").textContent);
const table = document.getElementById("rows");
const filter = document.getElementById("filter");
const more = document.getElementById("more");
const collator = new Intl.Collator("en", { numeric: true });
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const numeric = columns.map((_, i) => rows.every((row) => typeof row[i] !== "string"));
const searchable = new Map();
let shown = pageSize;

function spell(value) {
  if (typeof value !== "number") return String(value ?? "");
  return value !== 0 && Math.abs(value) < 0.01 ? value.toPrecision(3) : numbers.format(value);
}

function matches(row, words) {
  if (words.length > 0 && !searchable.has(row)) searchable.set(row, row.join(" ").toLowerCase());
  return words.every((word) => searchable.get(row).includes(word));
}

function render() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = rows.filter((row) => matches(row, words));
  const body = document.createElement("tbody");
  for (const row of matching.slice(0, shown)) {
    const line = body.insertRow();
    row.forEach((value, i) => {
      const cell = line.insertCell();
      cell.textContent = spell(value);
      if (numeric[i]) cell.className = "number";
      else cell.title = cell.textContent;
    });
  }
  table.tBodies[0].replaceWith(body);
  more.hidden = matching.length <= shown;
  document.getElementById("count").textContent =
    `Showing ${body.rows.length} of ${matching.length} matching rows, of ${rows.length} in all.`;
}

// Rows without a value stay last in both directions.
function sortBy(i, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  rows.sort(({ [i]: a }, { [i]: b }) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return sign * (numeric[i] ? a - b : collator.compare(a, b));
  });
  render();
}

const headings = table.createTHead().insertRow();
columns.forEach((name, i) => {
  const heading = headings.appendChild(document.createElement("th"));
  heading.appendChild(document.createElement("button")).textContent = name;
  if (numeric[i]) heading.className = "number";
  heading.addEventListener("click", () => sortBy(i, heading));
});
filter.addEventListener("input", () => {
  shown = pageSize;
  render();
});
more.addEventListener("click", () => {
  shown *= 5;
  render();
});
render();
