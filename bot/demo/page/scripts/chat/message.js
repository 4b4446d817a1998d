// One message: who sent it, what it holds, and who else can see it.

import { avatar } from "../badges.js";
import { time } from "../clock.js";
import { ask } from "../connection.js";
import { sheet } from "../dialogs.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, channelById, holds, state, userById } from "../state.js";
import { text } from "../text/text.js";
import { components, mentionedIn } from "./components.js";
import { attachments } from "./pictures.js";

const Flag = { ephemeral: 1 << 6, loading: 1 << 7, silent: 1 << 12, componentsV2: 1 << 15 };
const THREAD_CREATED = 18;

export const isPrivate = (message) => Boolean(message.flags & Flag.ephemeral);

/** Whether it can go under the heading of the message before it. */
export function follows(message, previous) {
  const plain = (each) => !isPrivate(each) && each.type !== THREAD_CREATED;
  return (
    previous?.author.id === message.author.id &&
    message.at - previous.at < 7 * 60 &&
    (message.flags & Flag.silent) === (previous.flags & Flag.silent) &&
    !message.command &&
    plain(message) &&
    plain(previous)
  );
}

export function messageElement(message) {
  const attributes = {
    id: `message-${message.id}`,
    tabindex: -1,
    "data-private": isPrivate(message),
    "data-calls-me": mentionedIn(message).includes(state.me),
  };
  const body = h("div.stack", {}, contents(message), threadLink(message));
  return h("article.message", attributes, heading(message), body, ending(message));
}

function heading(message) {
  const author = userById(message.author.id);
  const silent = Boolean(message.flags & Flag.silent);
  return h(
    "header",
    {},
    avatar(author),
    h("b", {}, author.name),
    author.bot && h("span.tag", {}, "App"),
    time(message.at, "t"),
    silent && h("span", { role: "img", title: "Silent: it woke no phone" }, icon("silent")),
    message.command && h("small", {}, `${userById(message.asker).name} used /${message.command}`),
  );
}

function contents(message) {
  if (message.flags & Flag.loading) return h("p.thinking", {}, "Thinking");
  if (message.type === THREAD_CREATED) return h("p.muted", {}, "Started a thread.");
  return [
    message.content && text(message.content, mentionedIn(message)),
    !(message.flags & Flag.componentsV2) && attachments(message.attachments),
    components(message.components, message),
  ];
}

/** A thread has the id of the message that announces it. */
function threadLink(message) {
  const thread = message.id !== message.channel_id && channelById(message.id);
  if (!thread) return null;
  const href = address({ channel: thread.id });
  return h("a.thread-link", { href }, icon("thread"), h("span", {}, thread.name));
}

function ending(message) {
  const remove = () => ask("delete", { message: message.id });
  if (isPrivate(message)) {
    const dismiss = button(".link", remove, {}, "Dismiss");
    return h("footer", {}, icon("eye"), "Only you can see this ·", dismiss);
  }
  const mayDelete = message.author.id === state.me || holds("manage_messages");
  const label = { "aria-label": "Delete this message" };
  return [
    message.edited && h("footer", {}, "(edited)"),
    mayDelete && button(".tool.delete", () => confirmDeleting(remove), label, icon("bin")),
  ];
}

function confirmDeleting(remove) {
  const yes = () => {
    dialog.close();
    remove();
  };
  const dialog = sheet(
    "Delete this message?",
    h("footer", {}, button(".button.danger", yes, {}, "Delete")),
  );
}
