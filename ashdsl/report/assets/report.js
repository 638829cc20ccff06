// Sorts the tables, and points the links at the prototype that this file carries.

const collator = new Intl.Collator(navigator.language, { numeric: true });

/** Cells without a number come last, whichever the direction. */
function sortBy(header, direction) {
  const body = header.closest("table").tBodies[0];
  const isNumeric = [...body.rows].some((row) => row.cells[header.cellIndex].dataset.value);
  const sign = direction === "ascending" ? 1 : -1;
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[header.cellIndex];
    return { row, text: cell.innerText || cell.textContent, value: cell.dataset.value && Number(cell.dataset.value) };
  });
  keyed.sort((a, b) => {
    if (!isNumeric) return sign * collator.compare(a.text, b.text);
    if (a.value === undefined || b.value === undefined) return (a.value === undefined) - (b.value === undefined);
    return sign * ((a.value > b.value) - (a.value < b.value));
  });
  body.append(...keyed.map(({ row }) => row));
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", direction);
}

// The order is kept in the history entry, so that it outlasts a reload.
document.querySelectorAll("section").forEach((section) =>
  section.querySelectorAll("table").forEach((table, index) => {
    const key = `${section.id} ${index}`;
    const headers = [...table.tHead.rows[0].cells];
    const kept = history.state?.[key];
    if (kept && headers[kept.column]) sortBy(headers[kept.column], kept.direction);
    for (const header of headers) {
      header.querySelector("button")?.addEventListener("click", () => {
        const was = header.getAttribute("aria-sort") ?? (header.matches(".number") ? "ascending" : "descending");
        const direction = was === "ascending" ? "descending" : "ascending";
        sortBy(header, direction);
        history.replaceState({ ...history.state, [key]: { column: header.cellIndex, direction } }, "");
      });
    }
  }),
);

// Too wide for a phone, a table of numbers scrolls past its first column, and one of words has a block for each row.
const phone = matchMedia("(max-width: 600px)");
function fitTables() {
  const tables = [...document.querySelectorAll("table")];
  for (const table of tables) table.className = "";
  const wide = tables.filter((table) => phone.matches && table.offsetWidth > table.parentElement.clientWidth);
  for (const table of wide) {
    const headers = [...table.tHead.rows[0].cells];
    const names = headers.map((header) => header.innerText);
    const isWordy = !headers[0].matches(".number") && headers.slice(1).some((header) => !header.matches(".number"));
    table.className = isWordy ? "wide stacked" : "wide";
    if (isWordy) for (const cell of table.querySelectorAll("td")) cell.dataset.header = names[cell.cellIndex];
  }
}
fitTables();
phone.addEventListener("change", fitTables);
for (const fold of document.querySelectorAll("details:not([open])")) fold.addEventListener("toggle", fitTables);

if (document.documentElement.lang === "zh") {
  for (const link of document.querySelectorAll("[data-zh]")) link.title = link.dataset.zh;
}

// A chart may shrink a little to fit a phone; past that it scrolls, so that its text stays readable.
for (const chart of document.querySelectorAll("figure > svg")) {
  const width = chart.width.baseVal.value;
  Object.assign(chart.style, { width: `${1.1 * width}px`, minWidth: `${0.72 * width}px` });
}

const carried = document.getElementById("prototype");
if (carried) {
  const page = URL.createObjectURL(new Blob([JSON.parse(carried.textContent)], { type: "text/html;charset=utf-8" }));
  for (const link of document.querySelectorAll("a.run")) {
    link.setAttribute("href", link.getAttribute("href").replace(/^[^#]*/, page));
  }
}

// An impact's link opens one seed twice, with and without the design, just after the move where the two part.
const pair = document.getElementById("pair");
for (const link of document.querySelectorAll("a[data-beside]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const addresses = [link.href, link.href.replace(/#.*/, () => `#${link.dataset.beside}`)];
    pair.querySelectorAll("div").forEach((side, index) => {
      side.querySelector(".design").textContent = link.dataset.design;
      side.querySelector("a").href = addresses[index];
      // A new frame loads afresh, where the old one would only see its fragment change.
      const frame = side.querySelector("iframe");
      frame.replaceWith(Object.assign(frame.cloneNode(), { src: addresses[index] }));
    });
    pair.showModal();
  });
}
