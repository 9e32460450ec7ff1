// A course is a subject's visits for one region: {subject, visit, years, percent, limit, exceeds}.
const joinPoints = (points) => points.map((point) => point.join()).join(" ");

function createCourse(course, x, y, getTime) {
  const toPoint = (visit, index, percent = visit.percent) => [x.project(getTime(visit, index)), y.project(percent)];
  return [
    createElement("polyline", {points: joinPoints(course.map((visit, index) => toPoint(visit, index)))}),
    ...course.map((visit, index) => createPoint(
      ...toPoint(visit, index), visit.exceeds, `${visit.subject} ${visit.visit}: ${visit.percent.toFixed(1)}%`)),
  ];
}

function createNoiseBand(course, x, y, getTime) {
  if (course.slice(1).some((visit) => visit.limit === null)) return [];
  const getEdge = (sign) => course.map((visit, index) =>
    [x.project(getTime(visit, index)), y.project(sign * course[index || 1].limit)]);
  return [createElement("polygon", {class: "noise", points: joinPoints([...getEdge(1), ...getEdge(-1).reverse()])})];
}

// Return the title, accessor and smallest tick step of the time axis.
// Use years only if every visit of every course has them, so that one axis has one unit.
function chooseTimeAxis(courses) {
  const hasYears = courses.flat().every((visit) => visit.years !== null);
  return hasYears ? ["Years since baseline", (visit) => visit.years, 0] : ["Visit number", (visit) => visit.number, 1];
}

// The axis spans at least ±1%, so that a negligible change looks flat.
const listPercents = (courses, hasBand) =>
  [-1, 1, ...courses.flat().flatMap(({percent, limit}) => hasBand && limit ? [percent, limit, -limit] : [percent])];

function createCoursePlot(title, courses) {
  const [timeTitle, getTime, smallestStep] = chooseTimeAxis(courses), hasBand = courses.length === 1;
  const {x, y, children} = createAxes(
    courses.flat().map(getTime), listPercents(courses, hasBand), timeTitle, "Change from baseline, %", smallestStep);
  return createPlot(title, "", PLOT_HEIGHT, [
    ...children,
    ...(hasBand ? createNoiseBand(courses[0], x, y, getTime) : []),
    ...courses.flatMap((course) => createCourse(course, x, y, getTime)),
  ]);
}

function createSparkline(course) {
  const [, getTime] = chooseTimeAxis([course]), width = 110, height = 30;
  const x = createScale(course.map(getTime), 5, width - 5), y = createScale(listPercents([course], true), height - 5, 5);
  return createElement(
    "svg", {width, height, role: "img", "aria-label": `Course of ${course[0].subject}`},
    ...createNoiseBand(course, x, y, getTime), ...createCourse(course, x, y, getTime));
}

for (const element of document.querySelectorAll("[data-courses]")) {
  element.replaceWith(createCoursePlot(element.dataset.title, JSON.parse(element.dataset.courses)));
}
for (const element of document.querySelectorAll("[data-course]")) {
  element.append(createSparkline(JSON.parse(element.dataset.course)));
}
