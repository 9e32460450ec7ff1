const PLOT_WIDTH = 420, PLOT_HEIGHT = 230, PLOT_RIGHT = PLOT_WIDTH - 22;

function computeQuantile(sortedValues, fraction) {
  const position = (sortedValues.length - 1) * fraction, index = Math.floor(position);
  return sortedValues[index] + (position - index) * (sortedValues[Math.ceil(position)] - sortedValues[index]);
}

const sortNumbers = (values) => Float64Array.from(values).sort();

// Map the range of `values`, widened to multiples of 1, 2 or 5 times a power of ten, to [start, end].
function createScale(values, start, end, smallestStep = 0) {
  const sorted = sortNumbers(values);
  const padding = sorted[0] === sorted.at(-1) ? Math.abs(sorted[0]) / 20 || 1 : 0;
  const low = sorted[0] - padding, high = sorted.at(-1) + padding;
  const minimumStep = Math.max((high - low) / 5, smallestStep), exponent = Math.floor(Math.log10(minimumStep));
  const step = [1, 2, 5, 10].map((factor) => factor * 10 ** exponent).find((size) => size >= minimumStep) ?? minimumStep;
  const first = Math.floor(low / step), count = Math.ceil(high / step) - first;
  const ticks = Array.from({length: count + 1}, (_, index) => Number(((first + index) * step).toPrecision(12)));
  return {ticks, project: (value) => start + (end - start) * (value / step - first) / count};
}

const createText = (x, y, anchor, text, attributes = {}) =>
  createElement("text", {x, y, "text-anchor": anchor, ...attributes}, text);

function createHorizontalAxis(scale, top, bottom, title) {
  return [
    ...scale.ticks.flatMap((tick) => {
      const x = scale.project(tick);
      return [
        createElement("line", {class: "grid", x1: x, x2: x, y1: top, y2: bottom + 4}),
        createText(x, bottom + 16, "middle", tick, {class: "tick"}),
      ];
    }),
    createText((scale.project(scale.ticks[0]) + scale.project(scale.ticks.at(-1))) / 2, bottom + 31, "middle", title, {class: "axis-title"}),
  ];
}

// Return the scales and the SVG children of a plot with two numeric axes.
function createAxes(xValues, yValues, xTitle, yTitle, smallestXStep = 0) {
  const top = 8, bottom = PLOT_HEIGHT - 36, left = 62;
  const x = createScale(xValues, left, PLOT_RIGHT, smallestXStep), y = createScale(yValues, bottom, top);
  const children = [
    ...createHorizontalAxis(x, top, bottom, xTitle),
    ...y.ticks.flatMap((tick) => [
      createElement("line", {class: "grid", x1: left - 4, x2: PLOT_RIGHT, y1: y.project(tick), y2: y.project(tick)}),
      createText(left - 7, y.project(tick) + 4, "end", tick, {class: "tick"}),
    ]),
    createText(-(top + bottom) / 2, 12, "middle", yTitle, {class: "axis-title", transform: "rotate(-90)"}),
  ];
  return {x, y, children};
}

const createPoint = (cx, cy, isFlagged, tooltip) =>
  createElement("circle", {cx, cy, r: isFlagged ? 4.5 : 3, class: isFlagged ? "flagged" : ""}, createElement("title", {}, tooltip));

function createPlot(title, note, height, children) {
  const svg = createElement("svg", {viewBox: `0 0 ${PLOT_WIDTH} ${height}`, role: "img", "aria-label": title});
  for (const child of children) svg.append(child);
  const caption = createElement("figcaption", {}, title, " ", createElement("span", {class: "hint"}, note));
  return createElement("figure", {class: "plot"}, caption, svg);
}
