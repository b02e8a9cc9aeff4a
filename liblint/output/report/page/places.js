// Choosing a finding, a step or a crowded place leads the view there.
{
  const status = one("#chosen [role=status]", HTMLElement);
  const [previous, next, clear] = all("#chosen button");
  const lists = one("#lists", HTMLElement);
  const invitation = status.textContent;
  /** @type {HTMLElement | null} */
  let chosen = null;
  /** @type {HTMLElement[]} */
  let places = [];
  let current = 0;

  /** @param {number} index */
  const showPlace = (index) => {
    current = places.length > 0 ? (index + places.length) % places.length : 0;
    all(".where.current").forEach((row) => row.classList.remove("current"));
    clear.hidden = chosen === null;
    previous.hidden = next.hidden = places.length < 2;
    if (places.length > 0) {
      places[current].classList.add("current");
      const count = places[current].dataset.pin ? "" : `Place ${current + 1} of ${places.length}: `;
      status.replaceChildren(count, ...places[current].cloneNode(true).childNodes);
    } else {
      status.textContent = chosen ? "This has no place in the map." : invitation;
    }
    startedViewer.then((viewer) => {
      if (viewer) viewer.show(places, places[current]);
      if (viewer && !chosen) viewer.fit();
    });
  };

  /**
   * @param {HTMLElement | null} card
   * @param {HTMLElement | null} place
   */
  const choose = (card, place = null) => {
    all(".kind").forEach((button) => button.setAttribute("aria-pressed", String(card !== null && card.contains(button))));
    chosen = card;
    places = card ? all("[data-at]", card) : [];
    showPlace(place ? places.indexOf(place) : 0);
  };

  /** @param {string} name */
  const openTab = (name) => {
    all("#tabs button").forEach((tab) => tab.setAttribute("aria-pressed", String(tab.dataset.list === name)));
    all("#lists > section").forEach((list) => (list.hidden = list.id !== name));
  };

  lists.addEventListener("click", (event) => {
    const card = around(event, ".card");
    const selection = getSelection();
    const onlySelectsText = card === chosen && !around(event, "[data-at], .kind") && selection !== null && !selection.isCollapsed;
    if (card && card.querySelector(".kind") && !onlySelectsText) {
      openTab((around(event, "section") || lists).id);
      choose(card, around(event, "[data-at]") || (card === chosen ? places[current] : null));
    }
  });
  lists.addEventListener("keydown", (event) => {
    const row = around(event, "[data-at]");
    if (row && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      row.click();
      const [point, selection] = [row.querySelector(".point"), getSelection()];
      if (point && selection) selection.selectAllChildren(point);
    }
  });
  clear.addEventListener("click", () => {
    const kind = one(".kind", HTMLElement, chosen || lists);
    choose(null);
    kind.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") choose(null);
  });
  previous.addEventListener("click", () => showPlace(current - 1));
  next.addEventListener("click", () => showPlace(current + 1));
  all("#tabs button").forEach((tab) => tab.addEventListener("click", () => openTab(tab.dataset.list || "")));
  one("#tabs", HTMLElement).hidden = false;
  openTab(document.querySelector("#findings > ul > .card") ? "findings" : "route");
}
