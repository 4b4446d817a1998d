// A modal: a form that the bot shows in answer to a press.

import { ask } from "../connection.js";
import { sheet } from "../dialogs.js";
import { h } from "../dom.js";

const PARAGRAPH = 2;

export function openModal({ title, custom_id, components }, message) {
  const send = h("button.button.brass", { type: "submit" }, "Submit");
  const form = h("form", { onsubmit }, components.map(field), h("footer", {}, send));
  const dialog = sheet(title, form);
  form.elements[0].focus();

  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    const typed = Object.fromEntries(new FormData(form));
    const reply = await ask("submit", { message: message.id, custom_id, typed });
    send.disabled = false;
    if (!reply.error) dialog.close();
  }
}

function field({ label, description, component: input }) {
  const box = h(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    minlength: input.min_length,
    maxlength: input.max_length ?? 4000,
    required: input.required !== false,
  });
  box.value = input.value ?? "";
  return h("label.field", {}, label, description && h("small", {}, description), box);
}
