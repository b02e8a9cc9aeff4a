// Choosing a finding leads the views to its places.
{
  const views = [...document.querySelectorAll("#views figure")].map((figure) => new View(figure));
  const status = document.querySelector("#chosen [role=status]");
  const [otherView, previous, next, clear] = document.querySelectorAll("#chosen button");
  const invitation = status.textContent;
  let chosen = null;
  let places = [];
  let current = 0;

  const showPlace = (index) => {
    current = places.length > 0 ? (index + places.length) % places.length : 0;
    const points = places.map((place) => place.dataset.at.split(" ").map(Number));
    views.forEach((view) => view.show(points, points[current]));
    document.querySelector(".where.current")?.classList.remove("current");
    places[current]?.classList.add("current");
    clear.hidden = chosen === null;
    previous.hidden = next.hidden = places.length < 2;
    document.querySelector("#spot-key").hidden = places.length === 0;
    if (places.length > 0) {
      status.replaceChildren(`Place ${current + 1} of ${places.length}: `, ...places[current].cloneNode(true).childNodes);
    } else {
      status.textContent = chosen ? "This finding has no place in the map." : invitation;
    }
  };

  const choose = (finding, place) => {
    chosen?.querySelector(".kind").setAttribute("aria-pressed", "false");
    chosen = finding;
    chosen?.querySelector(".kind").setAttribute("aria-pressed", "true");
    places = [...(chosen?.querySelectorAll("[data-at]") ?? [])];
    showPlace(Math.max(places.indexOf(place), 0));
  };

  const list = document.querySelector("#findings");
  list.addEventListener("click", ({ target }) => {
    const finding = target.closest(".finding");
    const onlySelectsText = finding === chosen && !target.closest("[data-at], .kind") && !getSelection().isCollapsed;
    if (finding && !onlySelectsText) {
      choose(finding, target.closest("[data-at]") ?? (finding === chosen ? places[current] : null));
    }
  });
  list.addEventListener("keydown", (event) => {
    if (event.target.matches("[data-at]") && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      choose(event.target.closest(".finding"), event.target);
      const point = event.target.querySelector(".point");
      if (point) getSelection().selectAllChildren(point);
    }
  });
  clear.addEventListener("click", () => {
    const kind = chosen.querySelector(".kind");
    choose(null);
    kind.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") choose(null);
  });
  previous.addEventListener("click", () => showPlace(current - 1));
  next.addEventListener("click", () => showPlace(current + 1));
  otherView.addEventListener("click", () => {
    otherView.textContent = document.querySelector("#views").classList.toggle("from-side") ? "Top view" : "Side view";
  });
}
