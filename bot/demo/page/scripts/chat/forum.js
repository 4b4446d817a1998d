// A forum's list of posts, and the form that opens a post or a thread.

import { count } from "../badges.js";
import { request } from "../connection.js";
import { sheet } from "../dialogs.js";
import { button, byId, fill, h } from "../dom.js";
import { address, ChannelType, go, holds, state } from "../state.js";

export function showForum(forum) {
  const posts = threadsOf(forum);
  const attributes = { "data-key": "new", disabled: !holds("send_messages") };
  const newPost = button(".button.brass", () => openThreadForm(forum), attributes, "New post");
  fill(
    byId("forum"),
    h("header", {}, h("p.muted", {}, forum.topic), newPost),
    posts.length ? posts.map(threadCard) : h("p.empty", {}, "No posts yet."),
  );
}

export function threadsOf(channel) {
  return state.channels.filter((each) => each.parent === channel.id).reverse();
}

export function threadCard(thread) {
  const states = [thread.archived && "Archived", thread.locked && "Locked"].filter(Boolean);
  return h(
    "a.thread-card",
    { href: address({ channel: thread.id }), "data-key": thread.id },
    h("b", {}, thread.name, count(thread.mentions, "unread for you")),
    thread.tags.map((tag) => h("span.chip", {}, tag.name)),
    states.length > 0 && h("small", {}, states.join(", ")),
  );
}

export function openThreadForm(parent) {
  const isForum = parent.type === ChannelType.forum;
  const tick = (label, name, value) =>
    h(
      "label.option",
      {},
      h("span.words", {}, label),
      h("input", { type: "checkbox", name, value }),
    );
  const field = (label, tag, name, maxlength) =>
    h("label.field", {}, label, h(tag, { name, maxlength, required: true }));
  const problem = h("small", { role: "alert" });
  const form = h(
    "form",
    { onsubmit },
    field("Name", "input", "name", 100),
    isForum && field("Message", "textarea", "text", 2000),
    parent.tags.map((tag) => tick(tag.name, "tags", tag.id)),
    parent.type === ChannelType.text &&
      tick("Private: mention someone to add them", "private", "true"),
    h("footer", {}, problem, h("button.button.brass", { type: "submit" }, "Open")),
  );
  const dialog = sheet(isForum ? "New post" : "New thread", form);
  form.elements.name.focus();

  async function onsubmit(event) {
    event.preventDefault();
    const data = new FormData(form);
    const asked = { ...Object.fromEntries(data), tags: data.getAll("tags") };
    const { result, error } = await request("openthread", asked);
    problem.textContent = error ?? "";
    if (error) return;
    dialog.close();
    go(result);
  }
}
