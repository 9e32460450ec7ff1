const PAGE_SIZE = 100, PRINTED_COLUMN_COUNT = 6, MAX_GROUP_COUNT = 12, MAX_DEFAULT_COVARIATES = 3;
// Tukey's fences are unreliable for small samples.
const FENCE_FACTOR = 1.5, MIN_COUNT_FOR_OUTLIERS = 8;
const STATUS_ORDER = ["failed", "review", "ok"];
const CONTROL_IDS = ["filter", "task", "status", "rating", "outliers", "unit", "covariate"];
const STATE_KEY = `gyri-cohort ${location.pathname}`;

const {rows, measures, covariates} = readPageData();
const collator = new Intl.Collator(undefined, {numeric: true});
// The state is kept per tab, so that Back and reload restore the view and the current case.
const state = {controls: {}, visibility: {}, sort: null, firstRow: 0, currentId: null, ...JSON.parse(sessionStorage.getItem(STATE_KEY))};
let visibleRows = [];

const getControl = (id) => getElement(id).value;
const isMissing = (text) => /^(|n\/a|na|nan)$/i.test(text.trim());
const parseNumber = (text) => isMissing(text) ? NaN : Number(text.replace(",", "."));
const isRelative = (measure) => measure.is_scalable && getControl("unit") === "percent";
const getUnit = (measure) => isRelative(measure) ? "% of head size" : measure.unit;
const isShown = (column) => state.visibility[column.id] ?? column.is_default ?? true;
const saveState = () => sessionStorage.setItem(STATE_KEY, JSON.stringify(state));

function getValue(row, measure) {
  const value = row.values[measure.index];
  if (value === null || !isRelative(measure)) return value;
  return row.head_size_ml ? 100 * value / row.head_size_ml : null;
}

function formatValue(row, measure) {
  const value = getValue(row, measure);
  return value && Math.abs(value) < 1 && isRelative(measure) ? value.toFixed(3) : formatAmount(value);
}

function computeFences(measure) {
  const values = sortNumbers(rows.map((row) => getValue(row, measure)).filter((value) => value !== null));
  if (values.length < MIN_COUNT_FOR_OUTLIERS) return [-Infinity, Infinity];
  const [low, high] = [0.25, 0.75].map((fraction) => computeQuantile(values, fraction));
  return [low - FENCE_FACTOR * (high - low), high + FENCE_FACTOR * (high - low)];
}

function isOutlier(row, measure) {
  const value = getValue(row, measure), [low, high] = measure.fences[getUnit(measure)] ??= computeFences(measure);
  return value !== null && (value < low || value > high);
}

const countOutliers = (row, candidates) => candidates.filter((measure) => isOutlier(row, measure)).length;

function rankRows() {
  // Among 150 regions nearly every case has an outlier, so only the primary ones affect the rank.
  const primary = measures.filter((measure) => measure.is_default);
  const keys = new Map(rows.map((row) =>
    [row, [STATUS_ORDER.indexOf(row.status), row.predicted_dice ?? 1, -countOutliers(row, primary), -row.uncertainty]]));
  rows.sort((a, b) => keys.get(a).map((key, index) => key - keys.get(b)[index]).find(Boolean) ?? 0);
  rows.forEach((row, rank) => { row.rank = rank; });
}

const getReportUrl = (row, measure) => `${row.url}.html${measure ? `#${measure.region}` : ""}`;
const createLink = (row, child, measure) =>
  row.status === "failed" ? child : createElement("a", {href: getReportUrl(row, measure)}, child);
const createPreview = (row, attributes) =>
  row.status === "failed" ? "" : createLink(row, createElement("img", {alt: `Preview of ${row.task}`, ...attributes, src: `${row.url}.png`}));
const createBadge = (row) => createElement("span", {class: `badge ${row.status}`}, row.status);
const createHint = (text, className = "") => createElement("div", {class: `hint ${className}`}, text);
const formatRating = ({qc, note}) => [qc, note].filter(Boolean).join(": ");

// A column has an `id`, a sort key `getKey`, and optionally the cell's content and class.
measures.forEach((measure, index) => Object.assign(measure, {
  index, fences: {},
  getTitle: () => `${measure.title}, ${getUnit(measure)}`,
  getKey: (row) => getValue(row, measure),
  getContent: (row) => [createLink(row, formatValue(row, measure), measure)],
  getClass: (row) => row && isOutlier(row, measure) ? "number flagged" : "number",
}));
const covariateColumns = covariates.map((title, index) => ({
  id: `covariate:${title}`, title, is_default: covariates.length <= MAX_DEFAULT_COVARIATES, getKey: (row) => row.covariates[index],
}));
const scoreColumns = [["predicted_dice", "Predicted Dice"], ["uncertainty", "Uncertainty"]].map(([field, title]) => ({
  id: `score:${field}`, title, getKey: (row) => row[field], getContent: (row) => [formatAmount(row[field])], getClass: () => "number",
})).filter((column) => rows.some((row) => column.getKey(row) !== null));
const [previewColumn, caseColumn, ...resultColumns] = [
  {title: "Preview", getKey: (row) => row.rank, getContent: (row) => [createPreview(row, {loading: "lazy"})]},
  {title: "Case", getKey: (row) => row.case, getContent: (row) => [createLink(row, row.case)]},
  {title: "Task", getKey: (row) => row.task, getContent: (row) => [createElement("b", {}, row.task), createHint(row.details)]},
  {title: "Status", getKey: (row) => row.rank, getContent: (row) => [createBadge(row), " ", row.message, createHint(row.advice, "print-only")]},
  {title: "Rating", getKey: (row) => formatRating(row.rating)},
].map((column) => ({...column, id: `fixed:${column.title}`, getClass: () => column.title.toLowerCase()}));
const valueColumns = [...covariateColumns, ...measures, ...scoreColumns];
const allColumns = [previewColumn, caseColumn, ...resultColumns, ...valueColumns];

// A term is `name=value`, `name>number` or `name<number` for a study column, or else plain text.
function createTermMatcher(term) {
  const [, name, operator, operand] = term.match(/^(.+?)([=<>])(.+)$/) ?? [];
  const index = covariates.findIndex((title) => title.toLowerCase().replaceAll(" ", "_") === name);
  if (index < 0) {
    return (row) => containsAllWords(
      [row.case, row.task, row.status, row.message, formatRating(row.rating), ...row.covariates].join(" "), term);
  }
  const expectedSign = {"<": -1, "=": 0, ">": 1}[operator];
  return ({covariates: {[index]: text}}) =>
    Math.sign(parseNumber(text) - parseNumber(operand)) === expectedSign ||
    (operator === "=" && text.toLowerCase().replaceAll(" ", "_") === operand);
}

function filterRows() {
  const terms = getControl("filter").toLowerCase().replaceAll(/\s*([=<>])\s*/g, "$1").split(/\s+/).filter(Boolean);
  const matchers = terms.map(createTermMatcher), shownMeasures = measures.filter(isShown);
  const selections = {
    task: (row) => row.task, status: (row) => row.status, rating: (row) => row.rating.qc || "unrated",
    outliers: (row) => countOutliers(row, shownMeasures) && "only",
  };
  for (const [id, getKey] of Object.entries(selections)) {
    const expected = getControl(id);
    if (expected) matchers.push((row) => getKey(row) === expected);
  }
  return rows.filter((row) => matchers.every((matches) => matches(row)));
}

function sortRows(unsortedRows) {
  const column = allColumns.find(({id}) => id === state.sort?.id);
  return !column ? unsortedRows : unsortedRows.toSorted((left, right) => {
    const a = column.getKey(left), b = column.getKey(right);
    if (a === null || b === null) return (a === null) - (b === null);
    return state.sort.sign * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
}

function createHeader(column) {
  const button = createElement("button", {}, column.getTitle?.() ?? column.title);
  const header = createElement("th", {scope: "col", class: column.getClass?.() ?? ""}, button);
  const sign = state.sort?.id === column.id ? state.sort.sign : 0;
  if (sign) header.ariaSort = sign > 0 ? "ascending" : "descending";
  button.onclick = () => {
    const {cellIndex} = header;
    Object.assign(state, {sort: {id: column.id, sign: -sign || 1}, firstRow: 0});
    visibleRows = sortRows(visibleRows);
    renderTable();
    getElement("results").rows[0].cells[cellIndex].firstChild.focus();
  };
  return header;
}

function createTableParts(tableRows, columns, createHeaderCell) {
  const body = createElement("tbody");
  for (const row of tableRows) {
    const cells = columns.map((column) =>
      createElement("td", {class: column.getClass?.(row) ?? ""}, ...column.getContent?.(row) ?? [column.getKey(row)]));
    const element = body.appendChild(createElement("tr", {"aria-current": row.id === state.currentId}, ...cells));
    element.onclick = ({target}) => target.closest("a") || selectRow(row);
  }
  return [createElement("thead", {}, createElement("tr", {}, ...columns.map(createHeaderCell))), body];
}

const listValueColumns = (tableRows) =>
  valueColumns.filter((column) => isShown(column) && tableRows.some((row) => column.getKey(row) !== null));

function renderTable() {
  if (state.firstRow >= visibleRows.length) state.firstRow = 0;
  const page = visibleRows.slice(state.firstRow, state.firstRow + PAGE_SIZE);
  const columns = [previewColumn, caseColumn, ...resultColumns, ...listValueColumns(visibleRows)];
  getElement("results").replaceChildren(...createTableParts(page, columns, createHeader));
  getElement("page-range").value =
    `${state.firstRow + Math.sign(page.length)} to ${state.firstRow + page.length} of ${visibleRows.length}`;
  getElement("previous-page").disabled = !state.firstRow;
  getElement("next-page").disabled = state.firstRow + PAGE_SIZE >= visibleRows.length;
  saveState();
}

// Print every filtered row, with the columns split into tables that fit the page.
function renderPrintedTables() {
  const createHeaderCell = (column) => createElement("th", {class: column.getClass?.() ?? ""}, column.getTitle?.() ?? column.title);
  const createSection = (title, tableRows, columns) => createElement(
    "section", {}, createElement("h2", {}, title),
    createElement("table", {}, ...createTableParts(tableRows, [caseColumn, ...columns], createHeaderCell)));
  const sections = [createSection("Status and ratings", visibleRows, resultColumns)];
  for (const [task, taskRows] of Map.groupBy(visibleRows.filter((row) => row.status !== "failed"), (row) => row.task)) {
    const columns = listValueColumns(taskRows), partCount = Math.ceil(columns.length / PRINTED_COLUMN_COUNT);
    for (let part = 0; part < partCount; part++) {
      const title = `Measurements of ${task}${partCount > 1 ? `, part ${part + 1} of ${partCount}` : ""}`;
      sections.push(createSection(title, taskRows, columns.slice(part * PRINTED_COLUMN_COUNT, (part + 1) * PRINTED_COLUMN_COUNT)));
    }
  }
  getElement("printed-tables").replaceChildren(...sections);
  const filters = CONTROL_IDS.slice(0, 5).filter(getControl).map((id) => `${id}: ${getControl(id)}`);
  getElement("filter-summary").textContent =
    filters.length ? `${visibleRows.length} of ${rows.length} results are printed (${filters.join("; ")}).` : "";
}

// Return how a study column can be plotted: "numeric", "grouped", or null.
function classifyCovariate(index) {
  const texts = [...new Set(rows.map((row) => row.covariates[index]))].filter((text) => !isMissing(text));
  if (texts.length > 2 && texts.every((text) => Number.isFinite(parseNumber(text)))) return "numeric";
  return texts.length && texts.length <= MAX_GROUP_COUNT ? "grouped" : null;
}

function createRowPoint(row, measure, x, y) {
  const point = createPoint(x, y, isOutlier(row, measure), `${row.case}: ${formatValue(row, measure)} ${getUnit(measure)}`);
  point.onclick = () => { location.href = getReportUrl(row, measure); };
  return point;
}

function createScatterPlot(measure, plotted, covariateIndex) {
  const xValues = plotted.map((row) => parseNumber(row.covariates[covariateIndex])), yValues = plotted.map(measure.getKey);
  const {x, y, children} = createAxes(xValues, yValues, covariates[covariateIndex], getUnit(measure));
  const points = plotted.map((row, index) => createRowPoint(row, measure, x.project(xValues[index]), y.project(yValues[index])));
  return [PLOT_HEIGHT, [...children, ...points]];
}

function createStripPlot(measure, plotted, covariateIndex) {
  const ROW_HEIGHT = 44, GOLDEN_RATIO = 0.618;
  const groups = [...Map.groupBy(plotted, (row) => row.covariates[covariateIndex] ?? "")].sort(([a], [b]) => collator.compare(a, b));
  const x = createScale(plotted.map(measure.getKey), 18, PLOT_RIGHT), bottom = groups.length * ROW_HEIGHT;
  const strips = groups.flatMap(([name, members], groupIndex) => {
    const top = groupIndex * ROW_HEIGHT, median = computeQuantile(sortNumbers(members.map(measure.getKey)), 0.5);
    const summary = `${name && `${name}: `}n = ${members.length}, median ${median < 1 ? median.toFixed(3) : formatAmount(median)}`;
    return [
      createText(21, top + 13, "start", summary, {class: "group"}),
      ...members.map((row, index) =>
        createRowPoint(row, measure, x.project(measure.getKey(row)), top + 21 + 18 * ((0.5 + index * GOLDEN_RATIO) % 1))),
      createElement("line", {class: "median", x1: x.project(median), x2: x.project(median), y1: top + 17, y2: top + 43}),
    ];
  });
  return [bottom + 36, [...createHorizontalAxis(x, 17, bottom, getUnit(measure)), ...strips]];
}

function createMeasurePlot(measure, covariateIndex, createMarks) {
  const eligible = visibleRows.filter((row) => measure.tasks.includes(row.task));
  const findExclusion = (row) => {
    if (row.values[measure.index] === null) return row.status === "failed" ? "failed" : "not assessed";
    if (getValue(row, measure) === null) return "without head size";
    return covariateIndex >= 0 && isMissing(row.covariates[covariateIndex]) ? `without ${covariates[covariateIndex]}` : "";
  };
  const groups = Map.groupBy(eligible, findExclusion), plotted = groups.get("") ?? [];
  const reasons = [...groups].filter(([reason]) => reason).map(([reason, members]) => `${members.length} ${reason}`);
  const note = reasons.length ? `${eligible.length - plotted.length} of ${eligible.length} left out: ${reasons.join(", ")}` : "";
  const [height, children] = plotted.length ? createMarks(measure, plotted, covariateIndex) : [1, []];
  return eligible.length ? [createPlot(measure.title, note, height, children)] : [];
}

function renderPlots() {
  const covariateIndex = covariates.indexOf(getControl("covariate"));
  const createMarks = covariateIndex >= 0 && classifyCovariate(covariateIndex) === "numeric" ? createScatterPlot : createStripPlot;
  const nonzero = measures.filter((measure) => isShown(measure) && rows.some((row) => row.values[measure.index]));
  getElement("plots").replaceChildren(...nonzero.flatMap((measure) => createMeasurePlot(measure, covariateIndex, createMarks)));
}

// Rating a row does not call this, so that the row stays in a list that is filtered by rating.
function applyControls() {
  state.controls = Object.fromEntries(CONTROL_IDS.map((id) => [id, getControl(id)]));
  rankRows();
  visibleRows = sortRows(filterRows());
  renderPlots();
  renderTable();
  renderReview();
}

function createControls() {
  const addOptions = (id, values) => {
    getElement(id).append(...values.map((value) => createElement("option", {value}, value)));
    getElement(id).parentElement.hidden = !values.length;
  };
  const tasks = [...new Set(rows.map((row) => row.task))].sort();
  addOptions("task", tasks.length > 1 ? tasks : []);
  addOptions("covariate", covariates.filter((_, index) => classifyCovariate(index)));
  getElement("unit").parentElement.hidden = !rows.some((row) => row.head_size_ml);
  for (const id of CONTROL_IDS) {
    const control = getElement(id);
    control.value = state.controls[id] ?? "";
    if (control.selectedIndex < 0) control.value = "";
    control.oninput = () => { state.firstRow = 0; applyControls(); };
  }
  const choices = [...measures, ...covariateColumns].map((column) => {
    const checkbox = Object.assign(createElement("input", {type: "checkbox", autocomplete: "off"}), {checked: isShown(column)});
    checkbox.oninput = () => { state.visibility[column.id] = checkbox.checked; applyControls(); };
    return createElement("label", {}, checkbox, ` ${column.title}`);
  });
  getElement("column-choices").append(...choices);
  getElement("column-search").oninput = ({target}) => {
    for (const choice of choices) choice.hidden = !containsAllWords(choice.textContent, target.value);
  };
  getElement("previous-page").onclick = () => { state.firstRow -= PAGE_SIZE; renderTable(); };
  getElement("next-page").onclick = () => { state.firstRow += PAGE_SIZE; renderTable(); };
  onbeforeprint = renderPrintedTables;
  matchMedia("print").onchange = ({matches}) => matches && renderPrintedTables();
}
