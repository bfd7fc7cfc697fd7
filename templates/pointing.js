// Names the point that lies nearest to the pointer. A spot is [x, y, ...], in the units of its SVG.
const pointing = (() => {
  const REACH_IN_PIXELS = 40;
  const [ring, tip] = ["ring", "tip"].map((className) =>
    document.body.appendChild(Object.assign(document.createElement("div"), { className, hidden: true })),
  );

  function cheapest(spots, cost, limit = Infinity) {
    let best;
    for (const spot of spots) {
      const own = cost(spot);
      if (own < limit) [best, limit] = [spot, own];
    }
    return best;
  }

  function hide() {
    ring.hidden = tip.hidden = true;
  }

  function show(svg, [x, y], text) {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    const place = (box, left, top) => Object.assign(box.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px` });
    ring.hidden = tip.hidden = false;
    tip.textContent = text;
    place(ring, at.x, at.y);
    place(tip, 0, 0);
    const left = Math.min(at.x - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth - 4);
    const above = at.y - tip.offsetHeight - 10;
    place(tip, Math.max(left, 4), above < 0 ? at.y + 10 : above);
  }

  function follow(svg, spots, textOf) {
    const name = (event) => {
      const toScreen = svg.getScreenCTM();
      const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
      const spot = cheapest(spots(), ([x, y]) => Math.hypot(x - at.x, y - at.y), REACH_IN_PIXELS / toScreen.a);
      spot ? show(svg, spot, textOf(spot)) : hide();
    };
    svg.addEventListener("pointermove", name);
    svg.addEventListener("pointerdown", name);
    // A finger leaves as soon as it has tapped.
    svg.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
  }

  for (const group of document.querySelectorAll(".hotspots")) {
    const targets = [...group.children].map((each) => [each.cx.baseVal.value, each.cy.baseVal.value, each.textContent]);
    const spots = group.dataset.spots ? JSON.parse(group.dataset.spots) : targets;
    follow(group.ownerSVGElement, () => spots, (spot) => spot[2]);
    group.remove();
  }
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("pointerdown", hide, true);
  addEventListener("resize", hide);
  return { cheapest, follow, hide, show };
})();
