// Voxel arrays of the case report. All are RAS-oriented, with x varying fastest.
const data = readPageData();
const {shape, spacing} = data;
const strides = [1, shape[0], shape[0] * shape[1]];
const voxelCount = strides[2] * shape[2];

const toIndex = (voxel) => voxel[0] + voxel[1] * strides[1] + voxel[2] * strides[2];
const toVoxel = (index) => strides.map((stride, axis) => Math.floor(index / stride) % shape[axis]);
const clampVoxel = (voxel) => voxel.map((value, axis) => Math.min(Math.max(Math.round(value), 0), shape[axis] - 1));
const getPlaneAxes = (axis) => [0, 1, 2].filter((other) => other !== axis);

function decodeBase64(text) {
  const binary = atob(text), bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Blob([bytes]);
}

async function decodeLabels(text) {
  const stream = decodeBase64(text).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// A scan is a list of JPEG images, each a vertical stack of axial slices.
async function decodeScan(images) {
  const voxels = new Uint8Array(voxelCount);
  let offset = 0;
  for (const image of images) {
    const bitmap = await createImageBitmap(decodeBase64(image));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", {willReadFrequently: true});
    context.drawImage(bitmap, 0, 0);
    const pixels = context.getImageData(0, 0, bitmap.width, bitmap.height).data;
    for (let index = 0; index < pixels.length; index += 4) voxels[offset++] = pixels[index];
  }
  return voxels;
}

// Return slice `sliceIndex` along `axis`, with a border of zeros one pixel wide.
function extractSlice(voxels, axis, sliceIndex) {
  const [columnAxis, rowAxis] = getPlaneAxes(axis);
  const width = shape[columnAxis] + 2, height = shape[rowAxis] + 2, values = new Uint8Array(width * height);
  for (let row = 1; row < height - 1; row++) {
    let index = sliceIndex * strides[axis] + (row - 1) * strides[rowAxis];
    for (let column = 1; column < width - 1; column++, index += strides[columnAxis]) {
      values[row * width + column] = voxels[index];
    }
  }
  return {values, width, height};
}

// Return a path for each nonzero value, along the edges between pixels, in slice coordinates.
function traceContours({values, width}) {
  const paths = new Map();
  for (let index = 0; index < values.length - width; index++) {
    for (const step of [1, width]) {
      if (values[index] === values[index + step]) continue;
      const x = index % width - 0.5, y = Math.floor(index / width) - 0.5;
      for (const value of [values[index], values[index + step]].filter(Boolean)) {
        if (!paths.has(value)) paths.set(value, new Path2D());
        paths.get(value).moveTo(x, y);
        paths.get(value).lineTo(step === 1 ? x : x - 1, step === 1 ? y - 1 : y);
      }
    }
  }
  return paths;
}

function selectValues(labels, values) {
  const lookup = new Uint8Array(256);
  for (const value of values) lookup[value] = value;
  return labels.map((value) => lookup[value]);
}

// Return the index of the nonzero voxel with the lowest cost, or -1.
function findBestVoxel(labels, computeCost) {
  let bestIndex = -1, lowestCost = Infinity;
  for (let index = 0; index < voxelCount; index++) {
    const cost = labels[index] ? computeCost(toVoxel(index)) : Infinity;
    if (cost < lowestCost) [bestIndex, lowestCost] = [index, cost];
  }
  return bestIndex;
}

// Return the voxel of the region whose three slices cut the most of it.
function findFocus(labels) {
  const areas = shape.map((size) => new Uint32Array(size));
  for (let index = 0; index < voxelCount; index++) {
    if (labels[index]) toVoxel(index).forEach((value, axis) => areas[axis][value]++);
  }
  return toVoxel(findBestVoxel(labels, ([x, y, z]) => -areas[0][x] * areas[1][y] * areas[2][z]));
}

// Keep the 26-connected component that is nearest to `seed`.
function selectComponent(labels, seed) {
  const component = new Uint8Array(voxelCount);
  const measureDistance = (voxel) => Math.hypot(...voxel.map((value, axis) => (value - seed[axis]) * spacing[axis]));
  const start = findBestVoxel(labels, measureDistance), stack = start < 0 ? [] : [start];
  while (stack.length) {
    const voxel = toVoxel(stack.pop());
    const [low, high] = [-1, 1].map((step) => clampVoxel(voxel.map((value) => value + step)));
    for (let z = low[2]; z <= high[2]; z++) for (let y = low[1]; y <= high[1]; y++) for (let x = low[0]; x <= high[0]; x++) {
      const index = x + y * strides[1] + z * strides[2];
      if (labels[index] && !component[index]) {
        component[index] = labels[index];
        stack.push(index);
      }
    }
  }
  return component;
}
