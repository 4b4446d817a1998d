// A message's components, each by Discord's number for its kind.

import { ask } from "../connection.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { emoji, link, text } from "../text/text.js";
import { channels, members, roles } from "./choices.js";
import { openModal } from "./modal.js";
import { download, gallery, thumbnail } from "./pictures.js";
import { select } from "./select.js";

const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

const KINDS = {
  1: (part, message) => h("div.row", {}, components(part.components, message)),
  2: pushButton,
  3: (part, message) => select(part, part.options, presser(part, message)),
  5: (part, message) => select(part, preselected(part, members()), presser(part, message)),
  6: (part, message) => select(part, roles(), presser(part, message)),
  8: (part, message) => select(part, channels(part), presser(part, message)),
  9: section,
  10: (part, message) => text(part.content, mentionedIn(message)),
  11: thumbnail,
  12: (part) => gallery(part.items),
  13: (part) => download(part.file),
  14: (part) => h("hr", { "data-line": part.divider !== false, "data-wide": part.spacing === 2 }),
  17: container,
};

export function components(parts, message) {
  return parts.map((part) => KINDS[part.type](part, message));
}

export const mentionedIn = (message) => message.mentions.map((user) => user.id);

function pushButton(part, message) {
  const label = [part.emoji && emoji(part.emoji), part.label && h("span", {}, part.label)];
  if (part.url) return link(".button.secondary", part.url, label, icon("outward"));
  const press = (event) => presser(part, message)(event.currentTarget);
  const attributes = { disabled: part.disabled, "data-id": part.custom_id };
  return button(`.button.${STYLES[part.style]}`, press, attributes, label);
}

function presser(part, message) {
  return async (element, values) => {
    if (element.classList.contains("waiting")) return;
    element.classList.add("waiting");
    const reply = await ask("press", { message: message.id, custom_id: part.custom_id, values });
    element.classList.remove("waiting");
    if (reply.result?.modal) openModal(reply.result.modal, message);
  };
}

function preselected(part, choices) {
  const ids = (part.default_values ?? []).map(({ id }) => id);
  return choices.map((choice) => ({ ...choice, default: ids.includes(choice.value) }));
}

function section(part, message) {
  const texts = h("div.stack", {}, components(part.components, message));
  return h("div.section", {}, texts, components([part.accessory], message));
}

function container(part, message) {
  const colour = part.accent_color?.toString(16).padStart(6, "0");
  const style = colour ? { "border-left": `4px solid #${colour}` } : {};
  return h("div.container.stack", { style }, components(part.components, message));
}
