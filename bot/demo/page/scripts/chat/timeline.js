// The open channel's messages. Only the latest are in the page; the rest come on scrolling up.

import { channelIcon } from "../badges.js";
import { written } from "../clock.js";
import { ask } from "../connection.js";
import { button, byId, fill, h } from "../dom.js";
import { ChannelType, channelName, currentChannel, state } from "../state.js";
import { follows, isPrivate, messageElement } from "./message.js";

const MOST_SHOWN = 20;

const list = byId("messages");
// It is laid out from the bottom, so the browser keeps it there, and 0 is the present.
const scroller = byId("scroller");
const nearTop = new IntersectionObserver(([entry]) => entry.isIntersecting && entry.target.click());
let shown = []; // each a message and its element, oldest first

export function lastPublicMessage() {
  return shown.findLast(({ message }) => !isPrivate(message))?.message;
}

export function showHistory({ messages, more }, soughtId) {
  shown = messages.map(entry);
  fill(
    list,
    shown.map(({ element }) => element),
  );
  showBeginning(more);
  group();
  requestAnimationFrame(() => {
    scroller.scrollTop = 0;
    const sought = byId(`message-${soughtId}`);
    sought?.classList.add("sought");
    sought?.scrollIntoView({ block: "end" });
  });
}

export function showChanges(changed, removedIds) {
  if (!changed.length && !removedIds.length) return;
  for (const id of removedIds) byId(`message-${id}`)?.remove();
  shown = shown.filter(({ element }) => element.isConnected);
  for (const message of changed) {
    const old = shown.find((each) => each.message.id === message.id);
    if (old) replace(old, message);
    else if (!shown.length || BigInt(message.id) > BigInt(shown.at(-1).message.id)) add(message);
  }
  if (scroller.scrollTop > -1 && shown.length > MOST_SHOWN) {
    for (const { element } of shown.splice(0, shown.length - MOST_SHOWN)) element.remove();
    showBeginning(true);
  }
  group();
}

function entry(message) {
  return { message, element: messageElement(message), day: written(message.at, "day") };
}

function add(message) {
  const added = entry(message);
  shown.push(added);
  list.append(added.element);
  if (message.asker === state.me || message.author.id === state.me) scroller.scrollTop = 0;
  // Someone playing by keyboard goes on from the answer to their press.
  if (message.asker === state.me && list.contains(document.activeElement)) {
    added.element.focus({ preventScroll: true });
  }
}

function replace(old, message) {
  const hadFocus = old.element.contains(document.activeElement);
  const fresh = entry(message);
  old.element.replaceWith(fresh.element);
  Object.assign(old, fresh);
  if (hadFocus) fresh.element.focus({ preventScroll: true });
}

/** Mark where each day begins, and which messages share a heading. */
function group() {
  shown.forEach(({ message, element, day }, place) => {
    const previous = shown[place - 1];
    const newDay = previous && previous.day !== day;
    if (newDay) element.dataset.day = day;
    else delete element.dataset.day;
    element.classList.toggle("follows", !newDay && follows(message, previous?.message));
  });
}

function showBeginning(more) {
  const channel = currentChannel();
  nearTop.disconnect();
  if (more) {
    const earlier = button(".button.secondary", showEarlier, {}, "Earlier messages");
    fill(byId("beginning"), earlier);
    nearTop.observe(earlier);
  } else if (channel) {
    const about = channel.type === ChannelType.dm ? "Your DMs with the bot." : channel.topic;
    const title = h("h2", {}, channelIcon(channel), channelName(channel));
    fill(byId("beginning"), title, about && h("p.muted", {}, about));
  }
}

async function showEarlier({ currentTarget: earlier }) {
  earlier.disabled = true;
  const { result } = await ask("earlier", { before: shown[0]?.message.id });
  earlier.disabled = false;
  if (!result || !earlier.isConnected) return; // the page has moved on
  const entries = result.messages.map(entry);
  shown.unshift(...entries);
  list.prepend(...entries.map(({ element }) => element));
  showBeginning(result.more);
  group();
}
