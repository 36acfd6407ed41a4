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

// A row or column lists its values of a filter as JSON. One that lists none holds for every value.
function passes({ dataset }, chosen) {
  return chosen.every(
    ([name, wanted]) => !dataset[name] || JSON.parse(dataset[name]).some((v) => wanted.includes(v)),
  );
}

// A filter's menu, in which any number of values can be ticked.
class Menu {
  constructor(name, values, onchange) {
    this.name = name;
    this.boxes = new Map();
    this.summary = element("summary");
    this.list = element("div", { role: "group", ariaLabel: name });
    const isTicked = (value) => this.boxes.get(value).checked;
    this.list.onchange = () => onchange([...this.boxes.keys()].filter(isTicked));
    this.element = element("details", { className: "menu" });
    this.element.append(this.summary, this.list);
    this.element.ontoggle = () => this.keepOnScreen();
    this.element.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      this.element.open = false;
      this.summary.focus();
    };
    for (const type of ["click", "focusin"]) {
      addEventListener(type, ({ target }) => (this.element.open &&= this.element.contains(target)));
    }
    values.forEach((value) => this.add(value));
  }

  add(value) {
    const label = element("label");
    this.boxes.set(value, element("input", { type: "checkbox", autocomplete: "off" }));
    label.append(this.boxes.get(value), value);
    this.list.append(label);
  }

  show(wanted) {
    // A link may ask for a value that no row has; the menu must not hide that.
    wanted.forEach((value) => this.boxes.has(value) || this.add(value));
    this.boxes.forEach((box, value) => (box.checked = wanted.includes(value)));
    const ticked = wanted.join(", ");
    this.summary.textContent = ticked ? `${this.name}: ${ticked}` : `Any ${this.name}`;
    if (this.element.open) this.keepOnScreen();
  }

  keepOnScreen() {
    const right = this.element.getBoundingClientRect().left + this.list.offsetWidth;
    const room = this.element.parentNode.getBoundingClientRect().right - right;
    this.list.style.left = `${Math.min(0, room)}px`;
  }
}

// One table's keys in the address: q, sort, rows and its filters; q2 and so on for the second.
class Address {
  constructor(index) {
    this.suffix = index ? index + 1 : "";
  }

  get(key) {
    return this.all(key)[0] ?? "";
  }

  all(key) {
    return new URLSearchParams(location.search).getAll(key + this.suffix).filter(Boolean);
  }

  set(changes) {
    const url = new URL(location);
    for (const [key, values] of Object.entries(changes)) {
      url.searchParams.delete(key + this.suffix);
      const stated = [values].flat().filter(Boolean);
      stated.forEach((value) => url.searchParams.append(key + this.suffix, value));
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
    this.search = element("input", { type: "search", placeholder: label, ariaLabel: label });
    // Or else the browser would fill it again after Back, whatever the address says.
    this.search.autocomplete = "off";
    this.search.oninput = () => this.change({ q: this.search.value, rows: "" });
    this.menus = Object.entries(JSON.parse(listing.dataset.filters ?? "{}")).map(
      ([name, values]) => new Menu(name, values, (all) => this.change({ [name]: all, rows: "" })),
    );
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
    const isNarrowed = this.address.get("q") || this.chosen().length;
    controls.hidden = this.rows.length < FEWEST_ROWS_TO_SEARCH && !isNarrowed;
    controls.append(this.search, ...this.menus.map((menu) => menu.element), this.count);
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
    if (this.search.value !== this.address.get("q")) this.search.value = this.address.get("q");
    this.menus.forEach((menu) => menu.show(this.address.all(menu.name)));
    const found = this.matching(this.inOrder());
    const target = found.findIndex((row) => row.id && `#${row.id}` === location.hash);
    const limit = Math.max(PAGE_ROWS, Number(this.address.get("rows")) || 0, target + 1);
    this.body.replaceChildren(...found.slice(0, limit));
    this.showColumns();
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

  // The filters in use, each with its values.
  chosen() {
    const filters = this.menus.map(({ name }) => [name, this.address.all(name)]);
    return filters.filter(([, wanted]) => wanted.length);
  }

  matching(rows) {
    const [chosen, words] = [this.chosen(), searchable(this.search.value).match(/\S+/g) ?? []];
    return rows.filter(
      (row) => passes(row, chosen) && words.every((word) => this.textOf(row).includes(word)),
    );
  }

  showColumns() {
    const chosen = this.chosen();
    for (const heading of this.headings.filter(({ dataset }) => Object.keys(dataset).length)) {
      heading.hidden = !passes(heading, chosen);
      for (const row of this.body.rows) row.cells[heading.cellIndex].hidden = heading.hidden;
    }
  }

  // A number is found with its separators or without.
  textOf(row) {
    if (!this.texts.has(row)) {
      const cells = Array.from(row.cells, (cell) => cell.textContent);
      const text = [...cells, row.dataset.terms ?? ""].join(" ");
      const numbers = text.match(/\d+(,\d{3})+[.\d]*/g) ?? [];
      this.texts.set(row, searchable(`${text} ${numbers.join(" ").replaceAll(",", "")}`));
    }
    return this.texts.get(row);
  }
}

document.querySelectorAll("[data-search]").forEach((listing, index) => new Listing(listing, index));
document.querySelector(`tr[id="${CSS.escape(location.hash.slice(1))}"]`)?.scrollIntoView();
