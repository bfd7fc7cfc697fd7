// The report is complete without this script; it adds sorting, and downloads from a lone file.
"use strict";

// The orders that a column's head steps through, by their names in `aria-sort`. "other" ignores the sign.
function ordersOf(head, rows) {
  if (head.classList.contains("text")) return ["ascending", "descending", "none"];
  const hasNegatives = rows.some((row) => row.cells[head.cellIndex].dataset.value < 0);
  return ["descending", "ascending", ...(hasNegatives ? ["other"] : []), "none"];
}

function sorted(rows, column, order) {
  if (order === "none") return rows;
  const sign = order === "ascending" ? 1 : -1;
  const size = order === "other" ? Math.abs : Number;
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return [...rows].sort((one, other) => {
    const [a, b] = [one.cells[column], other.cells[column]];
    if (!a.textContent || !b.textContent) return !a.textContent - !b.textContent;
    if (a.dataset.value && b.dataset.value) return sign * (size(a.dataset.value) - size(b.dataset.value));
    return sign * collator.compare(a.textContent, b.textContent);
  });
}

function makeSortable(table) {
  const rows = [...table.tBodies[0].rows];
  if (rows.length < 3) return;
  const heads = [...table.querySelectorAll(".heads th")];
  const wording = document.getElementById("sorting")?.dataset ?? {};
  const nextOrder = (head) => {
    const orders = ordersOf(head, rows);
    return orders[orders.indexOf(head.getAttribute("aria-sort")) + 1];
  };
  const describe = (head) => (head.firstChild.title = wording[nextOrder(head)] ?? "");
  for (const head of heads) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...head.childNodes);
    head.append(button);
    describe(head);
    button.addEventListener("click", () => {
      const order = nextOrder(head);
      for (const each of heads) each.removeAttribute("aria-sort");
      if (order !== "none") head.setAttribute("aria-sort", order);
      table.tBodies[0].append(...sorted(rows, head.cellIndex, order));
      heads.forEach(describe);
    });
  }
}

function asFile(drawing) {
  const copy = drawing.cloneNode(true);
  copy.querySelector(".hotspots")?.remove();
  for (const side of ["width", "height"]) copy.setAttribute(side, `${drawing.viewBox.baseVal[side].toFixed(2)}pt`);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

document.querySelectorAll("table:not(.printed *)").forEach(makeSortable);

for (const link of document.querySelectorAll("figure .download")) {
  link.hidden = false;
  link.addEventListener("click", () => {
    link.href = URL.createObjectURL(asFile(link.closest("figure").querySelector("svg")));
  });
}
