// Sorts the page's tables, and filters that of all problems. The page reads whole without it.
"use strict";

const PAGE_ROWS = 200;
const collator = new Intl.Collator("en", { numeric: true });

/** @typedef {{ element: HTMLTableRowElement, cells: string[] }} Row */

/** @param {HTMLTableCellElement} cell */
function textOf(cell) {
  const label = cell.firstElementChild;
  const skipped = label && label.className === "label" ? (label.textContent || "").length : 0;
  return (cell.textContent || "").slice(skipped).trim();
}

/**
 * The number that a cell starts with, where 3/10 is a share; else NaN.
 * @param {string} text
 */
function numberOf(text) {
  const found = /^[<>]?([-+]?\d[\d.]*(?:e[-+]?\d+)?)(?:\/(\d+))?(?:$|[% ])/.exec(text.replace(/,/g, ""));
  return found ? Number(found[1]) / Number(found[2] || 1) : NaN;
}

/**
 * Where a column has numbers, cells without one come last either way.
 * @param {Row[]} rows
 * @param {number} column
 * @param {number} direction
 */
function sortRows(rows, column, direction) {
  const keyed = rows.map((row) => ({ row, text: row.cells[column] || "", number: numberOf(row.cells[column] || "") }));
  keyed.sort((a, b) => Number(isNaN(a.number)) - Number(isNaN(b.number)) ||
    direction * (isNaN(a.number) ? collator.compare(a.text, b.text) : a.number - b.number));
  keyed.forEach((one, place) => { rows[place] = one.row; });
}

/**
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 * @param {() => void} show
 */
function addSorting(table, rows, show) {
  const heads = Array.from(table.rows[0].cells);
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.append(...Array.from(head.childNodes));
    head.append(button);
    button.addEventListener("click", () => {
      const descends = head.getAttribute("aria-sort") === "ascending";
      heads.forEach((other) => other.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", descends ? "descending" : "ascending");
      sortRows(rows, column, descends ? -1 : 1);
      show();
    });
  });
}

/**
 * A menu of a column's values, and the test that it stands for.
 * @param {HTMLTableCellElement} head
 * @param {Row[]} rows
 */
function menuFor(head, rows) {
  const name = (head.textContent || "").trim();
  /** @param {Row} row */
  const valuesOf = (row) => head.dataset.filter === "status" ? row.cells[head.cellIndex].split(", ") : [row.cells[head.cellIndex]];
  const values = Array.from(new Set(rows.flatMap(valuesOf))).sort(collator.compare);
  const menu = document.createElement("select");
  menu.setAttribute("aria-label", name);
  menu.append(new Option(`Any ${name.toLowerCase()}`), ...values.map((value) => new Option(value || "(none)")));
  /** @param {Row} row */
  const keeps = (row) => menu.selectedIndex === 0 || valuesOf(row).includes(values[menu.selectedIndex - 1]);
  return { menu, keeps };
}

/**
 * Shows a page of the rows that match, and returns the function that does so again.
 * @param {HTMLElement} box
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 */
function addFilters(box, table, rows) {
  const search = Object.assign(document.createElement("input"), { type: "search", placeholder: "Filter by text" });
  const menus = Array.from(table.rows[0].cells).filter((head) => head.dataset.filter).map((head) => menuFor(head, rows));
  const count = document.createElement("output");
  const more = Object.assign(document.createElement("button"), { textContent: "Show more" });
  const bar = Object.assign(document.createElement("div"), { className: "filters" });
  let limit = PAGE_ROWS;
  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    const kept = rows.filter((row) => menus.every((one) => one.keeps(row)) &&
      row.cells.some((cell) => cell.toLowerCase().includes(wanted)));
    table.tBodies[0].replaceChildren(...kept.slice(0, limit).map((row) => row.element));
    count.textContent = `${kept.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
    more.hidden = kept.length <= limit;
  };
  search.setAttribute("aria-label", "Filter by text");
  bar.append(search, ...menus.map((one) => one.menu), count);
  for (const event of ["input", "change"]) {
    bar.addEventListener(event, () => { limit = PAGE_ROWS; show(); });
  }
  more.addEventListener("click", () => { limit *= 3; show(); });
  box.before(bar);
  box.append(more);
  show();
  return show;
}

for (const table of Array.from(document.querySelectorAll("table"))) {
  const body = table.tBodies[0];
  const box = table.parentElement;
  const rows = Array.from(body ? body.rows : [], (element) => ({ element, cells: Array.from(element.cells, textOf) }));
  if (box && box.id === "every-problem") {
    addSorting(table, rows, addFilters(box, table, rows));
  } else if (table.tHead && rows.length > 3) {
    addSorting(table, rows, () => body.append(...rows.map((row) => row.element)));
  }
}
