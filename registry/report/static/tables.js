// Search, filters, sorting and paging for the tables that ask for them. Without it, each shows in
// full. What a table shows follows from the address alone, so a link, a reload and Back all agree.
"use strict";

const PAGE_ROWS = 100;
const FEWEST_ROWS_TO_SEARCH = 13;
const collator = new Intl.Collator("en", { numeric: true });

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// So that "all-reduce" and "allreduce" find all_reduce. A minus sign stays.
function searchable(text) {
  return text.toLowerCase().replace(/(?<=\S)[-_]/g, "");
}

// Cells with nothing to sort by come last in both directions, unless blanks are the point.
function sorted(rows, heading, direction) {
  const isNumeric = heading.classList.contains("num");
  const compare = isNumeric ? (a, b) => a - b : collator.compare;
  const blanks = heading.closest(".coverage") ? -direction : 1;
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    const text = cell.dataset.rank ?? cell.textContent.trim();
    const key = isNumeric ? parseFloat(text.replaceAll(",", "")) : text;
    return { row, key, isBlank: key === "" || Number.isNaN(key) };
  });
  keyed.sort((a, b) =>
    a.isBlank || b.isBlank ? blanks * (a.isBlank - b.isBlank) : direction * compare(a.key, b.key),
  );
  return keyed.map(({ row }) => row);
}

// A row lists its values of a filter as JSON. One that lists none holds for every value.
function passes(row, filter, wanted) {
  const values = row.dataset[filter];
  return !wanted || !values || JSON.parse(values).includes(wanted);
}

// One table's keys in the address: q, sort, rows and its filters; q2 and so on for the second.
class Address {
  constructor(index) {
    this.suffix = index ? index + 1 : "";
  }

  get(key) {
    return new URLSearchParams(location.search).get(key + this.suffix) ?? "";
  }

  set(changes) {
    const url = new URL(location);
    for (const [key, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(key + this.suffix, value);
      else url.searchParams.delete(key + this.suffix);
    }
    history.replaceState(null, "", url);
  }
}

class Listing {
  constructor(listing, index) {
    this.address = new Address(index);
    this.body = listing.querySelector("tbody");
    this.headings = [...listing.querySelectorAll("thead th")];
    this.rows = [...this.body.rows];
    this.texts = new Map();
    this.orders = new Map();
    this.addControls(listing);
    this.show();
    listing.classList.add("ready");
    addEventListener("popstate", () => this.show());
  }

  addControls(listing) {
    const label = listing.dataset.search;
    this.inputs = { q: element("input", { type: "search", placeholder: label, ariaLabel: label }) };
    for (const [name, values] of Object.entries(JSON.parse(listing.dataset.filters ?? "{}"))) {
      this.inputs[name] = element("select", { ariaLabel: name });
      this.inputs[name].append(new Option(`Any ${name}`, ""), ...values.map((v) => new Option(v, v)));
    }
    for (const [key, input] of Object.entries(this.inputs)) {
      // Or else the browser would fill it again after Back, whatever the address says.
      input.autocomplete = "off";
      input.oninput = () => this.change({ [key]: input.value, rows: "" });
    }
    this.headings.forEach((heading, index) => {
      const sort = () => (Number(this.address.get("sort")) === index + 1 ? -1 : 1) * (index + 1);
      const button = element("button", { onclick: () => this.change({ sort: sort(), rows: "" }) });
      button.append(...heading.childNodes);
      heading.append(button);
    });
    this.count = element("output");
    this.more = element("button", { className: "more", textContent: "Show more" });
    this.more.onclick = () => this.showMore();
    const controls = element("div", { className: "controls" });
    const isNarrowed = Object.keys(this.inputs).some((key) => this.address.get(key));
    controls.hidden = this.rows.length < FEWEST_ROWS_TO_SEARCH && !isNarrowed;
    controls.append(...Object.values(this.inputs), this.count);
    listing.prepend(controls);
    listing.append(this.more);
  }

  change(changes) {
    this.address.set(changes);
    this.show();
  }

  // The button moves far down or goes, so the focus goes on from the first new row.
  showMore() {
    const shown = this.body.rows.length;
    this.change({ rows: shown * 2 });
    Object.assign(this.body.rows[shown], { tabIndex: -1 }).focus();
  }

  show() {
    for (const [key, input] of Object.entries(this.inputs)) {
      const wanted = this.address.get(key);
      if (input.value !== wanted) input.value = wanted;
      // A link may ask for a value that no row has; the control must not hide that.
      if (input.value !== wanted) input.add?.(new Option(wanted, wanted, true, true));
    }
    const found = this.matching(this.inOrder());
    const target = found.findIndex((row) => row.id && `#${row.id}` === location.hash);
    const limit = Math.max(PAGE_ROWS, Number(this.address.get("rows")) || 0, target + 1);
    this.body.replaceChildren(...found.slice(0, limit));
    this.more.hidden = found.length <= limit;
    const [matching, all] = [found, this.rows].map(({ length }) => length.toLocaleString("en"));
    this.count.value = matching === all ? `${all} rows` : `${matching} of ${all} rows`;
  }

  // `sort` is a column's number, from 1, and negative for descending.
  inOrder() {
    const sort = Number(this.address.get("sort"));
    const heading = this.headings[Math.abs(sort) - 1];
    this.headings.forEach((other) => other.removeAttribute("aria-sort"));
    if (!heading) return this.rows;
    heading.setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");
    if (!this.orders.has(sort)) this.orders.set(sort, sorted(this.rows, heading, Math.sign(sort)));
    return this.orders.get(sort);
  }

  matching(rows) {
    const { q, ...filters } = this.inputs;
    const words = searchable(q.value).match(/\S+/g) ?? [];
    return rows.filter(
      (row) =>
        Object.entries(filters).every(([name, input]) => passes(row, name, input.value)) &&
        words.every((word) => this.textOf(row).includes(word)),
    );
  }

  textOf(row) {
    if (!this.texts.has(row)) {
      const cells = Array.from(row.cells, (cell) => cell.textContent);
      this.texts.set(row, searchable([...cells, row.dataset.terms ?? ""].join(" ")));
    }
    return this.texts.get(row);
  }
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

document.querySelectorAll("[data-search]").forEach((listing, index) => new Listing(listing, index));
document.querySelector(`tr[id="${CSS.escape(location.hash.slice(1))}"]`)?.scrollIntoView();
addEventListener("focusin", revealFocus);
