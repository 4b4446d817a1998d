// The bar above the chat: where you are, who you are, and the ways to the two drawers.

import { avatar, channelIcon, count } from "../badges.js";
import { button, byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { ChannelType, channelName, currentChannel, go, state, userById } from "../state.js";
import { openDrawer } from "./drawers.js";
import { openChannelSettings } from "./settings.js";
import { markTraySeen, unseenInTray } from "./tray.js";

export function showHeader() {
  const channel = currentChannel();
  const mentions = state.channels.reduce((sum, each) => sum + each.mentions, 0);
  document.title = channel ? `${channelName(channel)} · Longtable` : "Longtable";
  fill(
    byId("header"),
    opener("sidebar", "Channels", "menu", count(mentions, "unread for you")),
    h("h1", {}, channel ? title(channel) : h("span", {}, "Start a game")),
    switcher(channel),
    opener("tray", "Phones and clock", "bell", count(unseenInTray(), "new")),
  );
}

function title(channel) {
  const words = [channelIcon(channel), h("span", {}, channelName(channel))];
  if (channel.type === ChannelType.dm) return words;
  const attributes = { "data-key": "title", title: "Threads and settings" };
  return button("", () => openChannelSettings(), attributes, words, icon("down"));
}

function opener(id, label, picture, badge) {
  const open = () => {
    if (id === "tray") markTraySeen();
    showHeader();
    openDrawer(id);
  };
  const attributes = { "aria-label": label, "aria-controls": id, "data-key": id };
  return button(".tool", open, attributes, icon(picture), badge);
}

/** The browser's own select lies unseen over the name, so it works by touch and by keyboard. */
function switcher(channel) {
  const me = userById(state.me);
  const options = state.users
    .filter((user) => !user.bot)
    .map(({ id, name, moderator }) =>
      h("option", { value: id, selected: id === me.id }, moderator ? `${name} (moderator)` : name),
    );
  const onchange = ({ target: { value: user } }) => {
    const isDm = channel?.type === ChannelType.dm;
    go({ user, channel: isDm ? userById(user).dm : channel?.id });
  };
  const select = h("select", { "aria-label": "Who you are", "data-key": "me", onchange }, options);
  return h("div.switcher", {}, avatar(me), h("span", {}, me.name), icon("down"), select);
}
