// Sorts and filters the table of files.
{
  const body = document.querySelector("#files tbody");
  const rows = [...body.rows];
  const headings = [...document.querySelectorAll("#files th")];
  const [search, kind, count] = document.querySelector("#file-filters").children;

  const filter = () => {
    const wanted = search.value.trim().toLowerCase().replaceAll("\\", "/");
    for (const row of rows) {
      const isOfKind = kind.value === "" || row.classList.contains(kind.value);
      const hasWords = [...row.querySelectorAll(".path, .need")].some((cell) => cell.textContent.toLowerCase().includes(wanted));
      row.hidden = !isOfKind || !hasWords;
    }
    count.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  };

  const sortBy = (heading) => {
    const isSize = heading.classList.contains("size");
    const firstOrder = isSize ? "descending" : "ascending";
    const secondOrder = isSize ? "ascending" : "descending";
    const order = heading.ariaSort === firstOrder ? secondOrder : firstOrder;
    headings.forEach((other) => { other.ariaSort = other === heading ? order : null; });
    const compare = (a, b) => (isSize ? a.dataset.bytes - b.dataset.bytes : a.textContent.localeCompare(b.textContent));
    const sign = order === "ascending" ? 1 : -1;
    rows.sort((a, b) => sign * compare(a.cells[heading.cellIndex], b.cells[heading.cellIndex]));
    body.append(...rows);
  };

  search.addEventListener("input", filter);
  kind.addEventListener("change", filter);
  headings.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
  // After Back, the browser fills the controls in again later than this script runs.
  window.addEventListener("pageshow", () => setTimeout(filter));
  filter();
}
