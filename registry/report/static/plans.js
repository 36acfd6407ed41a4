// Keeps a plan's chosen limit and load in the address, and lets a cell of the grid choose both.
"use strict";

const dials = [...document.querySelectorAll(".dials input")];

function readAddress() {
  const wanted = new URLSearchParams(location.search);
  dials.filter((dial) => dial.defaultChecked).forEach((dial) => (dial.checked = true));
  dials.filter((dial) => dial.value === wanted.get(dial.name)).forEach((dial) => (dial.checked = true));
}

function writeAddress() {
  const url = new URL(location);
  for (const { name, value, defaultChecked } of dials.filter((dial) => dial.checked)) {
    if (defaultChecked) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.searchParams.sort();
  history.replaceState(null, "", url);
}

for (const cell of document.querySelectorAll(".choices td")) {
  cell.onclick = () => {
    for (const name of ["limit", "load"]) document.getElementById(`${name}-${cell.dataset[name]}`).checked = true;
    writeAddress();
  };
}
dials.forEach((dial) => (dial.onchange = writeAddress));
addEventListener("popstate", readAddress);
readAddress();
