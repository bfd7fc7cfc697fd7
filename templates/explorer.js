// The map that readers can change. report/exploration.py makes its data; all of that is set as text, never as markup.
"use strict";
{
  const section = document.getElementById("explorer");
  const data = JSON.parse(section.querySelector("script").textContent);
  const [map, svg, key, status] = [".map", ".map svg", ".key", ".status"].map((each) => section.querySelector(each));
  const [across, up, colour, search, withVariables] = section.querySelectorAll("select, input");
  const [INK, MUTED, FAINT, GRID, PLAIN] = ["#1d232a", "#515b66", "#a9b1ba", "#e4e7eb", "#1f66a8"];
  const MARGIN = { left: 58, right: 8, top: 8, bottom: 42 };
  const [ALL_NAMED_UP_TO, MOST_AVOIDED, MOST_FOUND, MOST_LISTED] = [60, 300, 30, 8];
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  // The corners of matplotlib's markers; any other is a disc.
  const SHAPES = {
    s: [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
    D: [[0, -1.25], [1.25, 0], [0, 1.25], [-1.25, 0]],
    "^": [[0, -1.2], [1.2, 1], [-1.2, 1]],
    v: [[0, 1.2], [1.2, -1], [-1.2, -1]],
  };

  const [rows, variables] = [data.rows, data.variables].map((kind) =>
    kind.names.map((name, index) => ({
      kind,
      index,
      name,
      wording: kind.wordings?.[index] ?? "",
      place: kind.places.map(({ values, decimals }) => values[index] / 10 ** decimals),
    })),
  );
  const areArrows = data.variables.areArrows;
  // Each spot is [x, y, item], as it was last drawn.
  let spots = [];
  let current = null;
  let chosenCategory = null;

  const plane = () => [+across.value, +up.value];
  const colouring = () => data.colourings[colour.value];
  const isRow = (item) => item.kind === data.rows;
  const extent = (values) => [Math.min(...values), Math.max(...values)];

  // Words and numbers

  function number(value, decimals) {
    const kept = Math.max(0, Math.min(decimals, 20));
    const fixed = { minimumFractionDigits: kept, maximumFractionDigits: kept };
    const marks = { ".": data.marks.decimal, ",": data.marks.thousands, "-": "−" };
    const options = decimals === undefined ? { maximumSignificantDigits: 7 } : fixed;
    return value.toLocaleString("en", { ...options, signDisplay: "negative" }).replace(/[.,-]/g, (mark) => marks[mark]);
  }

  function described(item, between) {
    const lines = [item.wording ? `${item.name} (${item.wording})` : item.name];
    for (const axis of plane()) {
      const text = number(item.place[axis], item.kind.places[axis].shown);
      lines.push(`${data.axes[axis].name}: ${text.replace(/^(−?)0(?=\D)/, `$1${item.kind.leadingZero ?? 0}`)}`);
    }
    if (isRow(item) && colouring()) {
      const { title, names, codes, values } = colouring();
      const value = names ? names[codes[item.index]] : values[item.index];
      lines.push(`${title}: ${typeof value === "number" ? number(value) : (value ?? section.dataset.missing)}`);
    }
    return lines.join(between);
  }

  const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

  // A whole name finds only itself, or row 1 could not be told from rows 10 to 19.
  function found() {
    const wanted = folded(search.value);
    if (!wanted) return [];
    const keys = (item) => (item.keys ??= [folded(item.name), folded(item.wording)]);
    const partly = [...variables, ...rows].filter((item) => keys(item).some((each) => each.includes(wanted)));
    const wholly = partly.filter((item) => keys(item).includes(wanted));
    return wholly.length ? wholly : partly;
  }

  function tell(matches) {
    const listed = matches.slice(0, MOST_LISTED).map((item) => described(item, " · "));
    const count = matches.length > MOST_LISTED ? [`${section.dataset.found} ${number(matches.length)}`] : [];
    status.textContent = [...count, ...listed].join("\n") || (search.value.trim() && section.dataset.notFound);
  }

  // Drawing

  function add(parent, tag, attributes = {}, text = "") {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    element.textContent = text;
    return parent.appendChild(element);
  }

  function dot(parent, x, y, r, [fill, marker]) {
    const points = SHAPES[marker]?.map(([dx, dy]) => [x + r * dx, y + r * dy]).join(" ");
    return points ? add(parent, "polygon", { points, fill }) : add(parent, "circle", { cx: x, cy: y, r, fill });
  }

  // A function from a row to its colour and marker.
  function looks() {
    const { codes, looks, values } = colouring() ?? {};
    if (codes) return ({ index }) => looks[codes[index] % looks.length] ?? [FAINT];
    if (!values) return () => [PLAIN];
    const [low, high] = extent(values.filter((each) => each !== null));
    const step = (value) => Math.round(((value - low) / (high - low || 1)) * (data.scale.length - 1));
    return ({ index }) => [values[index] === null ? FAINT : data.scale[step(values[index])]];
  }

  function drawKey() {
    key.replaceChildren();
    const { names, codes, looks, values } = colouring() ?? {};
    const put = (tag, properties) => key.appendChild(Object.assign(document.createElement(tag), properties));
    const entry = (element, text, look) => {
      dot(add(element, "svg", { viewBox: "-7 -7 14 14", "aria-hidden": true }), 0, 0, 4.5, look);
      element.append(text);
    };
    names?.forEach((name, code) => {
      const button = put("button", { type: "button", ariaPressed: "false" });
      entry(button, name, looks[code % looks.length]);
      button.addEventListener("click", () => {
        chosenCategory = chosenCategory === code ? null : code;
        key.querySelectorAll("button").forEach((each, own) => (each.ariaPressed = String(own === chosenCategory)));
        draw();
      });
    });
    const known = values?.filter((each) => each !== null) ?? [];
    if (known.length) {
      const [low, high] = extent(known);
      put("span", { textContent: number(low) });
      put("span", { className: "scale" }).style.background = `linear-gradient(90deg, ${data.scale})`;
      put("span", { textContent: number(high) });
    }
    if (values?.includes(null) || codes?.includes(-1)) entry(put("span"), section.dataset.missing, [FAINT]);
  }

  // The rows and the variables that are drawn, each as [x, y, item] in the units of the axes.
  function placed(matches) {
    const [a, b] = plane();
    const length = ([x, y]) => Math.hypot(x, y);
    const rowPlaces = rows.map((item) => [item.place[a], item.place[b], item]);
    const { divisors, mostDrawn } = data.variables;
    const all = variables.map((item) => [item.place[a] / divisors[a], item.place[b] / divisors[b], item]);
    all.sort((one, other) => length(other) - length(one));
    // The longest arrow ends among the outer rows.
    const reach = rowPlaces.map(length).sort((one, other) => one - other)[Math.floor(0.98 * rows.length)];
    const factor = (areArrows && reach && all.length && length(all[0]) && reach / length(all[0])) || 1;
    const wanted = new Set(matches.slice(0, MOST_FOUND));
    const drawn = all.filter(([, , item], rank) => wanted.has(item) || (withVariables.checked && rank < mostDrawn));
    return [...rowPlaces, ...drawn.map(([x, y, item]) => [factor * x, factor * y, item])];
  }

  // Draws axes with equal units around these places, and returns the function from a place to pixels.
  function drawFrame(places) {
    const width = map.clientWidth;
    const height = Math.round(Math.max(300, Math.min(width, 0.68 * innerHeight)));
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const sizes = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
    const ranges = [0, 1].map((side) => extent([0, ...places.map((each) => each[side])]));
    const unit = 0.9 / (Math.max(...ranges.map(([low, high], side) => (high - low) / sizes[side])) || 1);
    const middles = ranges.map(([low, high]) => (low + high) / 2);
    const x = (value) => MARGIN.left + sizes[0] / 2 + unit * (value - middles[0]);
    const y = (value) => MARGIN.top + sizes[1] / 2 - unit * (value - middles[1]);
    const power = Math.floor(Math.log10(50 / unit));
    const step = [1, 2, 5, 10].map((each) => each * 10 ** power).find((each) => each * unit >= 50);
    const ticks = (side) => {
      const first = Math.ceil((middles[side] - sizes[side] / 2 / unit) / step);
      const last = Math.floor((middles[side] + sizes[side] / 2 / unit) / step);
      return Array.from({ length: last - first + 1 }, (_, count) => (first + count) * step);
    };
    const label = (value) => number(value, -Math.floor(Math.log10(step) + 1e-9));
    const [frame, bottom] = [add(svg, "g", { class: "frame", fill: MUTED, "text-anchor": "middle" }), height - MARGIN.bottom];
    for (const value of ticks(0)) {
      add(frame, "path", { d: `M${x(value)} ${MARGIN.top}V${bottom}`, stroke: value ? GRID : FAINT });
      add(frame, "text", { x: x(value), y: bottom + 15 }, label(value));
    }
    for (const value of ticks(1)) {
      add(frame, "path", { d: `M${MARGIN.left} ${y(value)}h${sizes[0]}`, stroke: value ? GRID : FAINT });
      const text = add(frame, "text", { x: MARGIN.left - 5, y: y(value) + 4, "text-anchor": "end" }, label(value));
      if (label(value).length > 6) text.setAttribute("textLength", MARGIN.left - 20);
    }
    add(frame, "rect", { x: MARGIN.left, y: MARGIN.top, width: sizes[0], height: sizes[1], fill: "none", stroke: MUTED });
    const [acrossTitle, upTitle] = plane().map((axis) => data.axes[axis].title);
    add(frame, "text", { x: x(middles[0]), y: height - 7, fill: INK }, acrossTitle);
    add(frame, "text", { transform: `translate(12 ${y(middles[1])}) rotate(-90)`, fill: INK }, upTitle);
    return ([one, other, item]) => [x(one), y(other), item];
  }

  function drawRows(rowSpots, matches) {
    const [r, opacity] = rows.length <= 120 ? [4, 0.9] : rows.length <= 800 ? [3, 0.7] : [2.4, 0.55];
    const [behind, front] = [0.15, opacity].map((each) => add(svg, "g", { class: "rows", "fill-opacity": each }));
    const [lookOf, wanted] = [looks(), new Set(matches.filter(isRow))];
    for (const [x, y, item] of rowSpots) {
      const isChosen = chosenCategory === null || colouring().codes[item.index] === chosenCategory;
      dot(isChosen && (!wanted.size || wanted.has(item)) ? front : behind, x, y, r, lookOf(item));
    }
  }

  function drawVariables(variableSpots, [x0, y0]) {
    const layer = add(svg, "g", { class: "variables", fill: "none", stroke: INK });
    for (const [x, y] of variableSpots) {
      const angle = Math.atan2(y - y0, x - x0);
      const [left, right] = [-0.4, 0.4].map((turn) => [x - 7 * Math.cos(angle + turn), y - 7 * Math.sin(angle + turn)]);
      add(layer, "path", { d: areArrows ? `M${x0} ${y0}L${x} ${y}M${left}L${x} ${y}L${right}` : `M${x - 4} ${y}h8M${x} ${y - 4}v8` });
    }
  }

  // Each name takes the first free side of its point, the outer one first. Only a match is named without one.
  function drawNames(named, wanted, [x0, y0]) {
    const layer = add(svg, "g", { class: "names" });
    const shortened = (name) => (name.length > 26 ? `${name.slice(0, 16)}…${name.slice(-8)}` : name);
    const texts = named.map(([, , item]) => {
      const look = { class: "name", fill: isRow(item) && !wanted.has(item) ? MUTED : INK };
      return add(layer, "text", { ...look, "font-weight": wanted.has(item) ? "bold" : "normal" }, shortened(item.name));
    });
    const widths = texts.map((text) => text.getComputedTextLength());
    const taken = (spots.length > MOST_AVOIDED ? named : spots).map(([x, y]) => [x - 3, y - 3, 6, 6]);
    named.forEach(([x, y, item], place) => {
      const width = widths[place];
      const sides = [[x + 8, y - 6], [x - 8 - width, y - 6], [x - width / 2, y - 19], [x - width / 2, y + 7]];
      const fromOrigin = ([left, top]) => Math.hypot(left + width / 2 - x0, top + 6 - y0);
      const inside = sides.filter(([left, top]) => top > MARGIN.top && left > MARGIN.left && left + width < map.clientWidth - MARGIN.right);
      const isFree = ([left, top]) => !taken.some(([l, t, w, h]) => left < l + w && l < left + width && top < t + h && t < top + 12);
      inside.sort((one, other) => fromOrigin(other) - fromOrigin(one));
      const side = inside.find(isFree) ?? (wanted.has(item) && (inside[0] ?? sides[2]));
      if (!side) return texts[place].remove();
      taken.push([...side, width, 12]);
      texts[place].setAttribute("transform", `translate(${side[0]} ${side[1] + 10})`);
      if (wanted.has(item)) add(layer, "circle", { class: "match", cx: x, cy: y, r: 7, fill: "none", stroke: "#c4511a", "stroke-width": 2 });
    });
  }

  function draw() {
    const matches = found();
    const [places, wanted] = [placed(matches), new Set(matches.slice(0, MOST_FOUND))];
    svg.replaceChildren();
    const inPixels = drawFrame(places);
    spots = places.map(inPixels);
    const [rowSpots, variableSpots] = [spots.slice(0, rows.length), spots.slice(rows.length)];
    drawRows(rowSpots, matches);
    drawVariables(variableSpots, inPixels([0, 0]));
    const usual = [...variableSpots, ...(rows.length <= ALL_NAMED_UP_TO ? rowSpots : [])];
    drawNames([...new Set([...spots.filter(([, , item]) => wanted.has(item)), ...usual])], wanted, inPixels([0, 0]));
    current = matches[0] ?? null;
    pointing.hide();
    tell(matches);
  }

  // Controls

  function step(event) {
    const [dx, dy] = DIRECTIONS[event.key] ?? [];
    if (dx === undefined || event.altKey) return;
    event.preventDefault();
    const from = spots.find(([, , item]) => item === current);
    const cost = ([x, y]) => {
      if (!from) return Math.hypot(x - map.clientWidth / 2, y - map.clientHeight / 2);
      const [ahead, aside] = [(x - from[0]) * dx + (y - from[1]) * dy, (x - from[0]) * dy + (y - from[1]) * dx];
      return ahead > 0 ? ahead + 2 * Math.abs(aside) : Infinity;
    };
    const next = pointing.cheapest(spots, cost) ?? from;
    if (!next) return;
    current = next[2];
    pointing.show(svg, next, described(current, "\n"));
    tell([current]);
  }

  function offerAxes() {
    const menus = [across, up];
    let before = data.plane;
    menus.forEach((menu, side) => {
      menu.append(...data.axes.map(({ title }, axis) => new Option(title, axis, false, axis === before[side])));
      menu.addEventListener("change", () => {
        // Choosing the other side's axis swaps the two.
        if (across.value === up.value) menus[1 - side].value = before[side];
        before = plane();
        draw();
      });
    });
  }

  function offerColours() {
    colour.append(...data.colourings.map(({ title }, place) => new Option(title, place, false, place === 0)));
    colour.parentNode.hidden = !data.colourings.length;
    colour.addEventListener("change", () => {
      chosenCategory = null;
      drawKey();
      draw();
    });
    drawKey();
  }

  function enterReport() {
    const before = document.getElementById("section-maps") ?? document.getElementById("section-summary");
    before ? before.after(section) : document.querySelector("main")?.append(section);
    const link = Object.assign(document.createElement("a"), { href: "#explorer", textContent: map.ariaLabel });
    document.querySelector(".links")?.prepend(link.cloneNode(true));
    link.prepend(Object.assign(document.createElement("span"), { className: "number" }));
    const entry = document.createElement("li");
    entry.append(link);
    document.querySelector(`nav li:has([href="#${before?.id}"])`)?.after(entry);
    section.querySelector(".note").append(data.note);
    section.hidden = false;
  }

  enterReport();
  offerAxes();
  offerColours();
  withVariables.parentNode.hidden = !(rows.length && variables.length);
  for (const control of [search, withVariables]) control.addEventListener("input", draw);
  map.addEventListener("keydown", step);
  map.addEventListener("blur", pointing.hide);
  pointing.follow(svg, () => spots, ([, , item]) => described(item, "\n"));
  draw();
  new ResizeObserver(() => map.clientWidth && map.clientWidth !== svg.viewBox.baseVal.width && requestAnimationFrame(draw)).observe(map);
}
