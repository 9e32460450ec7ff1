const SVG_TAGS = new Set(["svg", "circle", "line", "polygon", "polyline", "text", "title"]);

const getElement = (id) => document.getElementById(id);
const readPageData = () => JSON.parse(getElement("data").textContent);

// Values become text nodes or attributes, never markup.
function createElement(tag, attributes = {}, ...children) {
  const namespace = `http://www.w3.org/${SVG_TAGS.has(tag) ? "2000/svg" : "1999/xhtml"}`;
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const formatAmount = (value) => value?.toFixed(value && Math.abs(value) < 10 ? 2 : 1) ?? "";
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

function containsAllWords(text, query) {
  return query.toLowerCase().split(/\s+/).every((word) => text.toLowerCase().includes(word));
}
