// Sorts and filters the table of files.
{
  const body = one("#files tbody", HTMLTableSectionElement);
  const rows = [...body.rows];
  const headings = all("#files th");
  const search = one("#files input", HTMLInputElement);
  const kind = one("#files select", HTMLSelectElement);

  const filter = () => {
    const wanted = search.value.trim().toLowerCase().replace(/\\/g, "/");
    for (const row of rows) {
      const isOfKind = kind.value === "" || row.classList.contains(kind.value);
      const hasWords = all(".path, .size, .need", row).some((cell) => (cell.textContent || "").toLowerCase().includes(wanted));
      row.hidden = !isOfKind || !hasWords;
    }
    one("#files output", HTMLElement).textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  };

  /** @param {HTMLElement} heading */
  const sortBy = (heading) => {
    const isSize = heading.classList.contains("size");
    const [firstOrder, secondOrder] = isSize ? ["descending", "ascending"] : ["ascending", "descending"];
    const order = heading.ariaSort === firstOrder ? secondOrder : firstOrder;
    headings.forEach((other) => (other.ariaSort = other === heading ? order : null));
    /** @type {(a: HTMLElement, b: HTMLElement) => number} */
    const compare = (a, b) =>
      isSize ? Number(a.dataset.bytes) - Number(b.dataset.bytes) : (a.textContent || "").localeCompare(b.textContent || "");
    const [sign, column] = [order === "ascending" ? 1 : -1, headings.indexOf(heading)];
    rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
    body.append(...rows);
  };

  search.addEventListener("input", filter);
  kind.addEventListener("change", filter);
  headings.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
  // After Back, the browser fills the controls in again later than this script runs.
  window.addEventListener("pageshow", () => setTimeout(filter));
  filter();
}
