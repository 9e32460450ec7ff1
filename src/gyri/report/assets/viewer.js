// NiiVue displays the scan and handles the pointer. Labels are drawn on a second canvas, because
// NiiVue's outlines are a voxel wide and so cover the border that the reader has to judge.
const PLANE_NAMES = ["Sagittal", "Coronal", "Axial"];
const SAGITTAL = 0, AXIAL = 2, NIFTI_UINT8 = 2;
const MAIN_PANE = [0, 0, 0.64, 1], SIDE_PANES = [[0.64, 0, 0.36, 0.5], [0.64, 0.5, 0.36, 0.5]];
const CAPTION_HEIGHT_PX = 20, ZOOM_FACTOR = 1.25, UNSELECTED_OPACITY = 0.3, MIDLINE_TOLERANCE_MM = 2;
const LINE_COLOUR = "#ffff66", MIDLINE_COLOUR = "#66ffff", MASK_COLOUR = "#ffffff80", CROSSHAIR_COLOUR = "#ff6666a0";
const CROSSHAIR_GAP_PX = 18;

const panes = [], hiddenValues = new Set(), scans = new Map();
let viewer, labels, mask, sequence, selection = null, mainAxis = AXIAL;

// NiiVue numbers its planes axial, coronal, sagittal: the reverse of the array axes.
const toSliceType = (axis) => 2 - axis;
const isChecked = (id) => getElement(id).checked;
const getCrosshair = () => clampVoxel(shape.map((size, axis) => viewer.scene.crosshairPos[axis] * size - 0.5));
// NiiVue gets an axis-aligned grid centred on the origin; `data.affine` gives scanner coordinates.
const toViewerMm = (voxel) => voxel.map((value, axis) => (value - (shape[axis] - 1) / 2) * spacing[axis]);

function setCrosshair(voxel) {
  viewer.scene.crosshairPos = clampVoxel(voxel).map((value, axis) => (value + 0.5) / shape[axis]);
  viewer.drawScene();
}

const moveSlice = (axis, step) => setCrosshair(getCrosshair().with(axis, getCrosshair()[axis] + step));

// Zoom about the crosshair, which moves towards the centre of each pane as `zoom` grows.
function setZoom(zoom) {
  getElement("zoom").value = zoom;
  zoom = getElement("zoom").valueAsNumber;
  viewer.setPan2Dxyzmm([...toViewerMm(getCrosshair()).map((mm) => -mm * (zoom - 1 / zoom)), zoom]);
}

const scaleZoom = (factor) => setZoom(viewer.scene.pan2Dxyzmm[3] * factor);

function setWindow(low, high) {
  Object.assign(viewer.volumes[0], {cal_min: low, cal_max: high});
  viewer.updateGLVolume();
}

async function showSequence(index) {
  const requested = sequence = data.sequences[index];
  if (!scans.has(requested)) scans.set(requested, await decodeScan(requested.images));
  if (requested !== sequence) return;
  viewer.volumes[0].img.set(scans.get(sequence));
  setWindow(...sequence.window);
}

function layOutPanes() {
  const order = [mainAxis, ...getPlaneAxes(mainAxis).reverse()];
  const captionHeight = CAPTION_HEIGHT_PX / getElement("panes").clientHeight;
  viewer.setCustomLayout([MAIN_PANE, ...SIDE_PANES].map((box, index) => {
    const [left, top, width, height] = box.map((fraction) => `${100 * fraction}%`);
    Object.assign(panes[order[index]].element.style, {left, top, width, height});
    return {sliceType: toSliceType(order[index]), position: box.with(3, box[3] - captionHeight)};
  }));
}

function enlargePane(axis) {
  mainAxis = axis;
  layOutPanes();
}

// Return the matrix from slice coordinates (voxel indices) to canvas pixels.
function getTileMatrix({axCorSag, leftTopWidthHeight: [left, top, width, height], leftTopMM, fovMM}) {
  const [columnAxis, rowAxis] = getPlaneAxes(toSliceType(axCorSag)), origin = toViewerMm([0, 0, 0]);
  return new DOMMatrix()
    .translate(left, top + height).scale(width / fovMM[0], -height / fovMM[1])
    .translate(origin[columnAxis] - leftTopMM[0], origin[rowAxis] - leftTopMM[1])
    .scale(spacing[columnAxis], spacing[rowAxis]);
}

function findVoxelUnderPointer(event) {
  const canvas = getElement("scan"), box = canvas.getBoundingClientRect(), scale = canvas.width / box.width;
  const point = new DOMPoint((event.clientX - box.left) * scale, (event.clientY - box.top) * scale);
  const tile = viewer.screenSlices[viewer.tileIndex(point.x, point.y)];
  if (!tile) return null;
  const axis = toSliceType(tile.axCorSag), {x, y} = getTileMatrix(tile).inverse().transformPoint(point);
  return {axis, voxel: clampVoxel([x, y].toSpliced(axis, 0, getCrosshair()[axis]))};
}

function strokePath(context, path, matrix, colour, widthPx) {
  const transformed = new Path2D();
  transformed.addPath(path, matrix);
  Object.assign(context, {strokeStyle: colour, lineWidth: widthPx * devicePixelRatio});
  context.stroke(transformed);
}

function drawLabels(context, matrix, slice, opacity, widthPx = 1) {
  const image = new ImageData(slice.width, slice.height), canvas = new OffscreenCanvas(slice.width, slice.height);
  slice.values.forEach((value, index) => value && image.data.set([...data.labels[value].colour, 255], 4 * index));
  canvas.getContext("2d").putImageData(image, 0, 0);
  context.save();
  Object.assign(context, {imageSmoothingEnabled: false, globalAlpha: opacity * getElement("fill").valueAsNumber});
  context.setTransform(matrix);
  context.drawImage(canvas, -1.5, -1.5);
  context.resetTransform();
  context.globalAlpha = opacity;
  for (const [value, path] of isChecked("show-outlines") ? traceContours(slice) : []) {
    strokePath(context, path, matrix, `rgb(${data.labels[value].colour})`, widthPx);
  }
  context.restore();
}

function drawLine(context, matrix, {start, end, text}, colour) {
  const path = new Path2D(`M${start[0]} ${start[1]}L${end[0]} ${end[1]}`);
  strokePath(context, path, matrix, colour, 1.5);
  if (!text) return;
  const [tail, head] = [start, end].map(([x, y]) => matrix.transformPoint({x, y}));
  const angle = Math.atan2(head.y - tail.y, head.x - tail.x), scale = devicePixelRatio;
  const x = head.x + 32 * scale * Math.cos(angle), y = head.y + 12 * scale * Math.sin(angle);
  Object.assign(context, {
    font: `${13 * scale}px system-ui`, textAlign: "center", textBaseline: "middle",
    fillStyle: colour, strokeStyle: "black", lineWidth: 3 * scale, lineJoin: "round",
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

// NiiVue's crosshair widens with the zoom, and covers a small lesion.
function drawCrosshair(context, matrix, axis) {
  const [x, y] = getCrosshair().toSpliced(axis, 1), centre = matrix.transformPoint({x, y});
  const arm = new Path2D(`M${CROSSHAIR_GAP_PX * devicePixelRatio} 0h${context.canvas.width}`);
  for (const angle of [0, 90, 180, 270]) {
    strokePath(context, arm, new DOMMatrix().translate(centre.x, centre.y).rotate(angle), CROSSHAIR_COLOUR, 1);
  }
}

const isFocusedOn = (target, sliceIndex) => Boolean(target?.focus) && clampVoxel(target.focus)[AXIAL] === sliceIndex;

function drawMeasurements(context, matrix, sliceIndex) {
  const target = selection ?? data.targets[data.default_target], {midline} = data.targets;
  if (isFocusedOn(target, sliceIndex)) target.lines.forEach((line) => drawLine(context, matrix, line, LINE_COLOUR));
  context.setLineDash([6, 6]);
  if (isFocusedOn(midline, sliceIndex)) drawLine(context, matrix, midline.guide, MIDLINE_COLOUR);
}

// Return whether the tile shows any selected voxel.
function drawTile(context, tile) {
  const axis = toSliceType(tile.axCorSag), sliceIndex = getCrosshair()[axis], matrix = getTileMatrix(tile);
  const slice = extractSlice(labels, axis, sliceIndex);
  const selected = selection?.voxels && extractSlice(selection.voxels, axis, sliceIndex);
  context.save();
  context.beginPath();
  context.rect(...tile.leftTopWidthHeight);
  context.clip();
  if (isChecked("show-mask")) {
    for (const path of traceContours(extractSlice(mask, axis, sliceIndex)).values()) strokePath(context, path, matrix, MASK_COLOUR, 1);
  }
  if (isChecked("show-labels")) {
    slice.values = slice.values.map((value, index) => hiddenValues.has(value) || selected?.values[index] ? 0 : value);
    drawLabels(context, matrix, slice, selected ? UNSELECTED_OPACITY : 1);
    if (selected) drawLabels(context, matrix, selected, 1, 2);
  }
  if (isChecked("show-crosshair")) drawCrosshair(context, matrix, axis);
  if (axis === AXIAL && isChecked("show-lines")) drawMeasurements(context, matrix, sliceIndex);
  context.restore();
  if (!selected) return axis === AXIAL && isChecked("show-lines") && isFocusedOn(selection, sliceIndex);
  return isChecked("show-labels") && selected.values.some(Boolean);
}

function describeSide(sliceIndex) {
  if (data.centre_index === null) return "";
  const offsetMm = (sliceIndex - data.centre_index) * spacing[SAGITTAL];
  return Math.abs(offsetMm) <= MIDLINE_TOLERANCE_MM ? ", centre" : offsetMm < 0 ? ", left side" : ", right side";
}

function updateControls(isSelectionVisible) {
  const voxel = getCrosshair(), {cal_min: low, cal_max: high} = viewer.volumes[0];
  panes.forEach(({caption, slider}, axis) => {
    const side = axis === SAGITTAL ? describeSide(voxel[axis]) : "";
    caption.textContent = `${PLANE_NAMES[axis]} ${voxel[axis] + 1} of ${shape[axis]}${side}`;
    slider.value = voxel[axis];
  });
  const position = data.affine.slice(0, 3).map(([x, y, z, offset]) => x * voxel[0] + y * voxel[1] + z * voxel[2] + offset);
  const label = isChecked("show-labels") && data.labels[labels[toIndex(voxel)]];
  getElement("position").value = `RAS ${position.map((mm) => mm.toFixed(1)).join(", ")} mm${label ? ` · ${label.title}` : ""}`;
  getElement("selection").value = isSelectionVisible ? selection.title : "";
  getElement("window").value = high - low;
  getElement("level").value = (high + low) / 2;
  getElement("zoom").value = viewer.scene.pan2Dxyzmm[3];
}

function drawAnnotations() {
  const {width, height} = getElement("scan");
  const context = Object.assign(getElement("annotations"), {width, height}).getContext("2d");
  updateControls(viewer.screenSlices.map((tile) => drawTile(context, tile)).some(Boolean));
}

// Highlight the region, lesion or measurement `id`, or clear the highlight if the map lacks it.
function selectTarget(id) {
  const target = Object.hasOwn(data.targets, id) ? data.targets[id] : null;
  let voxels = target?.values && selectValues(labels, target.values);
  if (target?.seed) voxels = selectComponent(voxels, target.seed);
  selection = target && (voxels?.some(Boolean) ?? true) ? {id, ...target, voxels} : null;
  for (const button of document.querySelectorAll("[data-target]")) button.ariaPressed = button.dataset.target === selection?.id;
  if (selection) {
    getElement("show-labels").checked = true;
    if (selection.lines?.length) enlargePane(AXIAL);
    setCrosshair(selection.focus ?? findFocus(voxels));
  }
  scaleZoom(1);
}

function resetView() {
  selectTarget("");
  setCrosshair(data.focus);
  setZoom(1);
  setWindow(...sequence.window);
}

function toggleLabels() {
  getElement("show-labels").click();
}

const viewerKeys = {
  ArrowUp: () => moveSlice(mainAxis, 1), ArrowDown: () => moveSlice(mainAxis, -1),
  PageUp: () => moveSlice(mainAxis, 10), PageDown: () => moveSlice(mainAxis, -10),
};
const pageKeys = {
  "+": () => scaleZoom(ZOOM_FACTOR), "=": () => scaleZoom(ZOOM_FACTOR), "-": () => scaleZoom(1 / ZOOM_FACTOR),
  h: toggleLabels, "/": () => getElement("search").focus(), Escape: () => selectTarget(""),
};

function bindPointerAndKeys() {
  const parent = getElement("canvas-parent");
  // Listeners in the capture phase run in place of NiiVue's own wheel, double click and hotkeys.
  const intercept = (type, listener) => parent.addEventListener(type, (event) => {
    event.stopPropagation();
    listener(event);
  }, {capture: true, passive: false});
  const showPointerLabel = (event) => {
    const hit = findVoxelUnderPointer(event);
    getElement("pointer-label").value = (hit && data.labels[labels[toIndex(hit.voxel)]]?.title) ?? "";
  };
  const handleKey = (event) => {
    if (hasModifier(event) || event.target.matches("input[type=search], select")) return;
    const action = pageKeys[event.key] ?? (event.target.matches("#panes, #scan") && viewerKeys[event.key]);
    if (!action) return;
    event.preventDefault();
    action();
  };
  intercept("wheel", (event) => {
    event.preventDefault();
    const step = -Math.sign(event.deltaY), hit = findVoxelUnderPointer(event);
    if (event.ctrlKey || event.metaKey) scaleZoom(ZOOM_FACTOR ** step);
    else if (hit) moveSlice(hit.axis, step);
    showPointerLabel(event);
  });
  intercept("dblclick", (event) => enlargePane(findVoxelUnderPointer(event)?.axis ?? mainAxis));
  intercept("keydown", handleKey);
  intercept("keyup", () => {});
  addEventListener("keydown", handleKey);
  parent.onpointerdown = () => getElement("panes").focus({preventScroll: true});
  parent.onpointermove = showPointerLabel;
  parent.onpointerleave = () => { getElement("pointer-label").value = ""; };
}

function setDragMode(name) {
  const modes = niivue.DRAG_MODE;
  viewer.setMouseEventConfig({
    leftButton: {primary: modes[name], withShift: modes.pan}, rightButton: modes.windowing, centerButton: modes.pan,
  });
}

function createControls() {
  PLANE_NAMES.forEach((name, axis) => {
    const caption = createElement("button", {title: "Enlarge this plane"});
    const slider = createElement("input", {type: "range", max: shape[axis] - 1, "aria-label": `${name} slice`});
    caption.onclick = () => enlargePane(axis);
    slider.oninput = () => setCrosshair(getCrosshair().with(axis, slider.valueAsNumber));
    panes.push({caption, slider, element: createElement("div", {class: "pane"}, caption, slider)});
  });
  getElement("panes").append(...panes.map((pane) => pane.element).reverse());
  getElement("sequences").append(...data.sequences.map(({title}, index) => {
    const radio = createElement("input", {type: "radio", name: "sequence", autocomplete: "off"});
    Object.assign(radio, {checked: !index, oninput: () => showSequence(index)});
    return createElement("label", {}, radio, ` ${title} `);
  }));
  getElement("show-lines").parentElement.hidden = !Object.values(data.targets).some((target) => target.lines?.length);
  getElement("drag-mode").oninput = ({target}) => setDragMode(target.value);
  getElement("zoom").oninput = ({target}) => setZoom(target.valueAsNumber);
  getElement("window").oninput = getElement("level").oninput = () => {
    const level = getElement("level").valueAsNumber, halfWidth = getElement("window").valueAsNumber / 2;
    setWindow(level - halfWidth, level + halfWidth);
  };
  getElement("reset").onclick = resetView;
  for (const input of document.querySelectorAll("#fill, [id^=show-]")) input.oninput = drawAnnotations;
  for (const checkbox of document.querySelectorAll("[data-label-value]")) {
    checkbox.oninput = () => {
      hiddenValues[checkbox.checked ? "delete" : "add"](Number(checkbox.dataset.labelValue));
      drawAnnotations();
    };
  }
  for (const button of document.querySelectorAll("[data-target]")) {
    button.onclick = () => {
      selectTarget(button.dataset.target);
      getElement("panes").scrollIntoView({block: "nearest"});
    };
  }
}

async function createViewer() {
  const instance = new niivue.Niivue({
    logLevel: "error", dragAndDropEnabled: false, isForceMouseClickToVoxelCenters: true,
    showAllOrientationMarkers: true, fontColor: [0.85, 0.85, 0.85, 1], fontSizeScaling: 0, fontMinPx: 14,
    crosshairWidth: 0, rulerWidth: 2,
  });
  await instance.attachToCanvas(getElement("scan"), false);
  const origin = toViewerMm([0, 0, 0]);
  const affine = [...[0, 1, 2].flatMap((axis) => [0, 0, 0, origin[axis]].with(axis, spacing[axis])), 0, 0, 0, 1];
  const ramp = new Uint8Array(voxelCount).with(0, 255);  // NiiVue scales window drags by the initial range.
  const nifti = niivue.NVImage.createNiftiArray(shape, spacing, affine, NIFTI_UINT8, ramp);
  instance.addVolume(await niivue.NVImage.new(nifti.buffer, "scan.nii", "gray"));
  return instance;
}

async function startViewer() {
  if (!globalThis.niivue) throw new Error(`${getElement("viewer-script").getAttribute("src")} was not found`);
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("this browser has no WebGL2");
  document.body.classList.add("has-viewer");
  [labels, mask, viewer] = await Promise.all([decodeLabels(data.label_map), decodeLabels(data.brain_mask), createViewer()]);
  createControls();
  bindPointerAndKeys();
  setDragMode("crosshair");
  layOutPanes();
  setCrosshair(data.focus);
  await showSequence(0);
  const drawScene = viewer.drawScene.bind(viewer);
  viewer.drawScene = () => {
    drawScene();
    drawAnnotations();
  };
  onhashchange = () => selectTarget(decodeURIComponent(location.hash.slice(1)));
  onhashchange();
  document.body.dataset.viewer = "ready";
}

function filterRegions(query) {
  for (const section of document.querySelectorAll("#measurements section")) {
    const rows = [...section.querySelectorAll("tbody tr")];
    for (const row of rows) row.hidden = !containsAllWords(row.textContent, query);
    section.hidden = Boolean(query) && rows.every((row) => row.hidden);
  }
}

getElement("search").oninput = ({target}) => filterRegions(target.value);
getElement("measurements").onkeydown = (event) => {
  const search = getElement("search");
  const stops = [search, ...document.querySelectorAll("[data-target]")].filter((element) => element.checkVisibility());
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
  if (event.key === "Enter" && event.target === search) {
    stops[1]?.focus();
    stops[1]?.click();
  } else if (step && stops.includes(event.target)) {
    stops[stops.indexOf(event.target) + step]?.focus();
  } else {
    return;
  }
  event.preventDefault();
};

startViewer().catch((error) => {
  document.body.classList.remove("has-viewer");
  document.body.dataset.viewer = "unavailable";
  getElement("viewer-error").textContent = `Still images are shown in place of the viewer: ${error.message}.`;
});
