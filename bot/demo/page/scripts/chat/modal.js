// A modal: a form that the bot shows in answer to a press.

import { ask } from "../connection.js";
import { sheet } from "../dialogs.js";
import { h } from "../dom.js";

const PARAGRAPH = 2;
const FILE_UPLOAD = 19;
const MOST_FILE_BYTES = 2 ** 17; // enough for the bot to refuse one as too large

export function openModal({ title, custom_id, components }, message) {
  const send = h("button.button.brass", { type: "submit" }, "Submit");
  const form = h("form", { onsubmit }, components.map(field), h("footer", {}, send));
  const dialog = sheet(title, form);
  form.elements[0].focus();

  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    const [typed, files] = [{}, {}];
    for (const [key, value] of new FormData(form)) {
      if (value instanceof File) files[key] = [value.name, await inBase64(value)];
      else typed[key] = value;
    }
    const reply = await ask("submit", { message: message.id, custom_id, typed, files });
    send.disabled = false;
    if (!reply.error) dialog.close();
  }
}

async function inBase64(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function field({ label, description, component: input }) {
  const upload = { type: "file", name: input.custom_id, required: true };
  const box = input.type === FILE_UPLOAD ? h("input", upload) : textBox(input);
  return h("label.field", {}, label, description && h("small", {}, description), box);
}

function textBox(input) {
  const box = h(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    minlength: input.min_length,
    maxlength: input.max_length ?? 4000,
    required: input.required !== false,
  });
  box.value = input.value ?? "";
  return box;
}
