// Building elements. Text is only ever added as text, so nobody's words can become markup.

export const byId = (id) => document.getElementById(id);

/** `h("a.link", {href, onclick}, ...children)`. A false or missing attribute or child is left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      for (const property of Object.entries(value)) element.style.setProperty(...property);
    } else if (value !== false && value !== undefined && value !== null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

/** Replace an element's children. The focus stays with the one that has the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function button(selector, onclick, attributes, ...children) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, ...children);
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}
