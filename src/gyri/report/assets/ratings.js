// Ratings stay in localStorage. Each has a timestamp, and the latest one wins: here, and when a run
// merges the saved files.
const RATINGS_KEY = `gyri-ratings ${location.pathname}`;
const RATING_COLUMNS = ["case", "task", "qc", "note", "map", "rated_at"];
// The case that `f` has just left, which `n` returns to, and the case to resume after that note.
let lastFailedRow = null, resumeRow = null;

const readStoredRatings = () => JSON.parse(localStorage.getItem(RATINGS_KEY)) ?? {};
const getRatingKey = (row) => JSON.stringify([row.case, row.task, row.mergedRating.map]);
const parseTimestamp = (rating) => Date.parse(rating.rated_at) || 0;
const isUnmerged = ({rating, mergedRating}) => rating.qc !== mergedRating.qc || rating.note !== mergedRating.note;
const getCurrentRow = () => visibleRows.find((row) => row.id === state.currentId);

function restoreRatings() {
  const stored = readStoredRatings();
  for (const row of rows) {
    row.mergedRating ??= row.rating;
    const rating = stored[getRatingKey(row)];
    row.rating = rating && parseTimestamp(rating) > parseTimestamp(row.mergedRating) ? rating : row.mergedRating;
  }
}

function updateRating(row, changes) {
  // The previous rating may come from a computer whose clock is ahead of this one's.
  const timestamp = Math.max(Date.now(), parseTimestamp(row.rating) + 1);
  row.rating = {...row.rating, ...changes, rated_at: new Date(timestamp).toISOString()};
  localStorage.setItem(RATINGS_KEY, JSON.stringify({...readStoredRatings(), [getRatingKey(row)]: row.rating}));
}

function renderProgress() {
  const ratedCount = rows.filter((row) => row.rating.qc).length, unmergedCount = rows.filter(isUnmerged).length;
  getElement("progress").value =
    `${ratedCount} of ${rows.length} rated${unmergedCount ? `; ${unmergedCount} not yet in volumes.csv` : ""}`;
}

function renderReview() {
  const row = getCurrentRow();
  renderProgress();
  getElement("review").hidden = !row;
  if (!row) return;
  const position = `${visibleRows.indexOf(row) + 1} of ${visibleRows.length}`;
  getElement("current-case").replaceChildren(
    createLink(row, row.case), ` · ${row.task} `, createBadge(row), " ", createElement("span", {class: "hint"}, position));
  getElement("current-warnings").replaceChildren(...[row.message, row.advice].filter(Boolean).map((text) => createElement("li", {}, text)));
  getElement("current-warnings").hidden = !row.message;
  getElement("preview").replaceChildren(createPreview(row, {}));
  getElement("note").value = row.rating.note;
  getElement("note-hint").value = `n: note on ${(lastFailedRow ?? row).case}${lastFailedRow ? ", just failed" : ""}`;
  for (const qc of ["pass", "fail"]) getElement(qc).ariaPressed = row.rating.qc === qc;
}

function selectRow(row, failedRow = null) {
  if (!row) return;
  lastFailedRow = failedRow;
  state.currentId = row.id;
  state.firstRow = Math.floor(visibleRows.indexOf(row) / PAGE_SIZE) * PAGE_SIZE;
  renderTable();
  renderReview();
  getElement("review").scrollIntoView({block: "nearest"});
}

function moveSelection(step, failedRow = null) {
  const row = getCurrentRow();
  if (row) selectRow(visibleRows[visibleRows.indexOf(row) + step] ?? row, failedRow);
  else selectRow(visibleRows.find((candidate) => !candidate.rating.qc) ?? visibleRows[0]);
}

function rateCurrentRow(qc) {
  const row = getCurrentRow();
  if (row) updateRating(row, {qc});
  moveSelection(qc ? 1 : 0, qc === "fail" ? row : null);
}

function editNote() {
  if (visibleRows.includes(lastFailedRow)) {
    resumeRow = getCurrentRow();
    selectRow(lastFailedRow);
  }
  getElement("note").focus();
}

function saveRatings() {
  // The apostrophe stops a spreadsheet from evaluating a cell as a formula.
  const quoteCell = (text) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rows.filter(({rating}) => rating.qc || rating.note || rating.rated_at)
    .map((row) => RATING_COLUMNS.map((name) => quoteCell(row.rating[name] ?? row[name] ?? "")).join());
  const file = new Blob(["\ufeff", [RATING_COLUMNS.join(), ...lines, ""].join("\r\n")], {type: "text/csv"});
  createElement("a", {href: URL.createObjectURL(file), download: "qc.csv"}).click();
}

const keyActions = {
  j: () => moveSelection(1), ArrowRight: () => moveSelection(1), k: () => moveSelection(-1), ArrowLeft: () => moveSelection(-1),
  p: () => rateCurrentRow("pass"), f: () => rateCurrentRow("fail"), u: () => rateCurrentRow(""),
  n: editNote, s: saveRatings, o: () => getCurrentRow() && getElement("current-case").querySelector("a")?.click(),
};

function handleKey(event) {
  if (event.target.matches("input:not([type=checkbox]), select")) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    const row = resumeRow;
    event.target.blur();
    selectRow(row);
  } else if (event.repeat && event.target.matches("[data-key]") && event.key === "Enter") {
    event.preventDefault();
  } else if (Object.hasOwn(keyActions, event.key) && !hasModifier(event)) {
    event.preventDefault();
    // A held key may browse, but must not rate cases that were never displayed.
    if (!event.repeat || ["j", "k", "ArrowRight", "ArrowLeft"].includes(event.key)) keyActions[event.key]();
  }
}

addEventListener("keydown", handleKey);
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => keyActions[button.dataset.key]();
getElement("note").oninput = ({target}) => {
  updateRating(getCurrentRow(), {note: target.value});
  renderProgress();
  renderTable();
};
getElement("note").onblur = () => { resumeRow = null; };
onstorage = () => {
  restoreRatings();
  renderTable();
  renderReview();
};

restoreRatings();
createControls();
applyControls();
selectRow(getCurrentRow());
