// The box at the foot of a channel, for chat and commands, with its list of suggestions.

import { ask, toast } from "../connection.js";
import { byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { channelName, holds, state } from "../state.js";
import { readCommand } from "./slash.js";
import { forgetPicks, suggestionsFor, valuesToSend } from "./suggestions.js";

const box = byId("line");
const list = byId("suggestions");
let suggestions = [];
let active = -1;

export function setUpComposer() {
  fill(byId("send"), icon("send"));
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  box.addEventListener("input", suggest);
  box.addEventListener("keydown", onKey);
  box.addEventListener("blur", () => offer([]));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  addEventListener("compose", ({ detail }) => write(detail));
}

export function showComposer(channel) {
  const maySend = holds(channel.parent ? "send_messages_in_threads" : "send_messages");
  const lockedOut = channel.locked && !holds("manage_threads");
  box.disabled = !maySend || lockedOut;
  byId("send").disabled = box.disabled;
  if (lockedOut) box.placeholder = "This thread is locked";
  else if (!maySend) box.placeholder = "You may not post here";
  else if (channel.archived) box.placeholder = "Archived. A message reopens it";
  else box.placeholder = "Message, or / for commands";
  box.title = `Write in ${channelName(channel)}`;
}

function write(line) {
  box.value = line;
  box.focus();
  suggest();
}

async function suggest() {
  const line = box.value;
  const found = await suggestionsFor(line);
  if (line !== box.value || document.activeElement !== box) return;
  // Enter sends a line that could be sent, and otherwise takes the first suggestion.
  const read = readCommand(line, state.commands);
  const sendable = read && !read.command.options?.some((o) => o.required && !read.values[o.name]);
  offer(found, sendable ? -1 : 0);
}

function offer(found, first = -1) {
  suggestions = found;
  const rows = found.map(({ label, about, pick }, place) => {
    const attributes = { id: `suggestion-${place}`, role: "option", onclick: () => write(pick()) };
    return h("div.option", attributes, h("span.words", {}, label, about && h("small", {}, about)));
  });
  fill(list, rows);
  list.hidden = !found.length;
  list.scrollTop = 0;
  box.setAttribute("aria-expanded", found.length > 0);
  highlight(found.length ? first : -1);
}

function highlight(place) {
  active = place;
  for (const row of list.children) row.setAttribute("aria-selected", row === list.children[place]);
  list.children[place]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
}

function onKey(event) {
  if (event.shiftKey || event.isComposing) return;
  const count = suggestions.length;
  if (event.key === "Enter" && active < 0) send();
  else if (!count) return;
  else if (event.key === "Enter" || event.key === "Tab")
    write(suggestions[Math.max(active, 0)].pick());
  else if (event.key === "ArrowDown") highlight((active + 1) % count);
  else if (event.key === "ArrowUp") highlight(active > 0 ? active - 1 : count - 1);
  else if (event.key === "Escape") offer([]);
  else return;
  event.preventDefault();
}

async function send() {
  const line = box.value.trim();
  if (!line) return;
  const read = readCommand(line, state.commands);
  if (line.startsWith("/") && !read) return toast(`There is no command ${line.slice(0, 40)} here.`);
  if (read?.stray)
    return toast(`/${read.command.name} has no place for “${read.stray.slice(0, 40)}”.`);
  box.value = "";
  offer([]);
  const { error } = read
    ? await ask("run", { command: read.command.name, options: valuesToSend(read.values) })
    : await ask("say", { text: line });
  if (box.value) return;
  if (error) box.value = line;
  else forgetPicks();
}
