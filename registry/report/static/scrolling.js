// Keeps a table that scrolls truthful: no cut number, no covered focus, and no false end.
"use strict";

// From where to where a box shows its cells: the pinned column, if any, covers the rest.
function viewOf(box) {
  const { left } = box.getBoundingClientRect();
  const pinned = box.querySelector(".matrix thead th")?.getBoundingClientRect().width ?? 0;
  return { left: left + pinned, right: left + box.clientWidth };
}

function crosses({ left, right }, view) {
  return [view.left, view.right].some((edge) => left < edge - 1 && edge + 1 < right);
}

function fits({ width }, view) {
  return width <= view.right - view.left;
}

function isCut(node, view) {
  const range = new Range();
  range.selectNodeContents(node);
  const extent = range.getBoundingClientRect();
  return fits(extent, view) && crosses(extent, view);
}

// A column goes as a whole, so that no figure stands without its heading. One too wide ever to be
// in view whole would never show, so there only the cells whose leading figure is cut go.
function cutCells(column, view) {
  const cells = Array.from(column.closest("table").rows, (row) => row.cells[column.cellIndex]);
  const filled = cells.filter((cell) => cell?.firstChild);
  if (!fits(column.getBoundingClientRect(), view)) {
    return filled.filter((cell) => isCut(cell.firstChild, view));
  }
  return filled.some((cell) => isCut(cell, view)) ? cells.filter(Boolean) : [];
}

// Half hidden, 2,500 would read as 500 and gb200 as b200, so such a column is hatched instead.
function hatchCutCells(box) {
  const view = viewOf(box);
  const cut = [...(box.querySelector("tbody tr")?.cells ?? [])]
    .filter((column) => crosses(column.getBoundingClientRect(), view))
    .flatMap((column) => cutCells(column, view));
  box.querySelectorAll(".cut").forEach((cell) => cell.classList.remove("cut"));
  cut.forEach((cell) => cell.classList.add("cut"));
}

// A browser scrolls the focus into a table's box, even if a pinned heading then covers it.
function revealFocus({ target }) {
  const cell = target.closest(".matrix :is(th, td)");
  if (!cell || !target.matches(":focus-visible")) return;
  const box = cell.closest(".scroll");
  const isHeading = cell.closest("thead");
  box.style.scrollPaddingTop = `${isHeading ? 0 : box.querySelector("thead").offsetHeight}px`;
  box.style.scrollPaddingLeft = `${cell.cellIndex ? cell.parentNode.cells[0].offsetWidth : 0}px`;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

for (const box of document.querySelectorAll(".scroll")) {
  const update = () => {
    hatchCutCells(box);
    box.classList.toggle("goes-on", box.scrollTop + box.clientHeight < box.scrollHeight - 2);
  };
  const sizes = new ResizeObserver(update);
  [box, box.querySelector("table")].forEach((element) => sizes.observe(element));
  new MutationObserver(update).observe(box.querySelector("tbody"), { childList: true });
  box.addEventListener("scroll", update, { passive: true });
  update();
}
addEventListener("focusin", revealFocus);
