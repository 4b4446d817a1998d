// The list of channels, threads and DMs, with their unread marks.

import { avatar, channelIcon, count } from "../badges.js";
import { button, byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, ChannelType, channelName, state, userById } from "../state.js";
import { openOwnSettings } from "./settings.js";

export function showSidebar() {
  const dms = state.channels.filter((channel) => channel.type === ChannelType.dm);
  const channels = state.channels.filter((channel) => !channel.parent && !dms.includes(channel));
  const home = { href: address({}), "data-key": "home", "aria-current": !state.here && "page" };
  fill(
    byId("sidebar"),
    h("header", {}, h("img", { src: "/mark.svg", alt: "" }), "Longtable"),
    h(
      "div.places",
      {},
      h("a.place", home, icon("die"), h("span", {}, "Start a game")),
      h("h2", {}, "Direct messages"),
      dms.map(place),
      h("h2", {}, "Channels"),
      channels.map((channel) => [place(channel), listedThreads(channel).map(place)]),
      !channels.length && h("p.empty", {}, "You have left the server."),
    ),
    footer(userById(state.me)),
  );
}

function listedThreads(channel) {
  const listed = (thread) => !thread.archived || thread.id === state.here?.id;
  return state.channels.filter((thread) => thread.parent === channel.id && listed(thread));
}

function place(channel) {
  const attributes = {
    href: address({ channel: channel.id }),
    "aria-current": channel.id === state.here?.id && "page",
    "data-key": channel.id,
    "data-thread": Boolean(channel.parent),
    "data-dm": channel.type === ChannelType.dm,
    "data-unread": channel.unread,
  };
  const name = h("span", {}, channelName(channel));
  return h(
    "a.place",
    attributes,
    channelIcon(channel),
    name,
    count(channel.mentions, "unread for you"),
  );
}

function footer(me) {
  const role = h("small", {}, me.moderator ? "Moderator" : "Member");
  const attributes = { "aria-label": "Your Discord settings", "data-key": "settings" };
  const settings = button(".tool", openOwnSettings, attributes, icon("settings"));
  return h("footer", {}, avatar(me), h("span.words", {}, me.name, role), settings);
}
