// A select: closed in its message, and open as a sheet, as it is on a phone.

import { sheet } from "../dialogs.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { emoji } from "../text/text.js";

/** `choose(element, values)` is called once the choice is made. */
export function select(part, options, choose) {
  const title = part.placeholder ?? "Make a selection";
  const chosen = options.filter((option) => option.default).map((option) => option.label);
  const label = chosen.length ? h("span", {}, chosen.join(", ")) : h("span.muted", {}, title);
  const attributes = {
    disabled: part.disabled,
    "data-id": part.custom_id,
    "aria-haspopup": "dialog",
  };
  const element = button(".select", open, attributes, label, icon("down"));

  function open() {
    const finish = (values) => {
      dialog.close();
      choose(element, values);
    };
    const takesOne = (part.max_values ?? 1) === 1 && part.min_values !== 0;
    const dialog = sheet(title, takesOne ? oneOf(options, finish) : someOf(part, options, finish));
  }
  return element;
}

function oneOf(options, finish) {
  return options.map((option) =>
    button(".option", () => finish([option.value]), { value: option.value }, described(option)),
  );
}

function someOf({ min_values: least = 1, max_values: most = 1 }, options, finish) {
  const boxes = options.map(({ value, default: checked }) =>
    h("input", { type: "checkbox", value, checked, onchange: check }),
  );
  const values = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const done = button(".button.brass", () => finish(values()), {}, "Select");
  function check() {
    done.disabled = values().length < least || values().length > most;
  }
  check();
  return [
    options.map((option, place) => h("label.option", {}, described(option), boxes[place])),
    h("footer", {}, h("small", {}, `Choose ${least} to ${most}`), done),
  ];
}

function described(option) {
  const about = option.description && h("small", {}, option.description);
  return [option.emoji && emoji(option.emoji), h("span.words", {}, option.label, about)];
}
