// Search, sorting and paging for the tables that ask for them. Without it, each shows in full.
"use strict";

const PAGE_ROWS = 100;
const FEWEST_ROWS_TO_SEARCH = 13;
const collator = new Intl.Collator("en", { numeric: true });

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// Cells with nothing to sort by come last in both directions.
function sorted(rows, heading, direction) {
  const isNumeric = heading.classList.contains("num");
  const compare = isNumeric ? (a, b) => a - b : collator.compare;
  const keyed = rows.map((row) => {
    const text = row.cells[heading.cellIndex].textContent.trim();
    const key = isNumeric ? parseFloat(text) : text;
    return { row, key, isBlank: key === "" || Number.isNaN(key) };
  });
  keyed.sort((a, b) =>
    a.isBlank || b.isBlank ? a.isBlank - b.isBlank : direction * compare(a.key, b.key),
  );
  return keyed.map(({ row }) => row);
}

function enhance(listing) {
  const body = listing.querySelector("tbody");
  const headings = [...listing.querySelectorAll("thead th")];
  let rows = [...body.rows];
  let limit = PAGE_ROWS;
  const texts = new Map();

  const label = listing.dataset.search;
  const search = element("input", { type: "search", placeholder: label, ariaLabel: label });
  const count = element("output");
  const more = element("button", { className: "more", textContent: "Show more" });
  const controls = element("div", { className: "controls" });
  search.value = new URLSearchParams(location.search).get("q") ?? "";
  controls.hidden = rows.length < FEWEST_ROWS_TO_SEARCH && !search.value;
  controls.append(search, count);
  listing.prepend(controls);
  listing.append(more);

  function textOf(row) {
    if (!texts.has(row)) {
      texts.set(row, Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase());
    }
    return texts.get(row);
  }

  function show(most = PAGE_ROWS) {
    const words = search.value.toLowerCase().match(/\S+/g) ?? [];
    const found = rows.filter((row) => words.every((word) => textOf(row).includes(word)));
    limit = most;
    body.replaceChildren(...found.slice(0, limit));
    more.hidden = found.length <= limit;
    const [matching, all] = [found, rows].map(({ length }) => length.toLocaleString("en"));
    count.value = words.length ? `${matching} of ${all} rows` : `${all} rows`;
  }

  function sortBy(heading) {
    const isAscending = heading.getAttribute("aria-sort") !== "ascending";
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
    rows = sorted(rows, heading, isAscending ? 1 : -1);
    show();
  }

  for (const heading of headings) {
    const button = element("button", { title: "Sort", onclick: () => sortBy(heading) });
    button.append(...heading.childNodes);
    heading.append(button);
  }
  search.oninput = () => show();
  more.onclick = () => show(limit * 2);
  show();
  listing.classList.add("ready");
}

document.querySelectorAll("[data-search]").forEach(enhance);
