// The small pictures that stand for a member or a channel.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { ChannelType, state } from "./state.js";

const HUES = [38, 135, 8, 55, 175, 95, 265, 320, 220];
const ICONS = {
  [ChannelType.dm]: "dm",
  [ChannelType.announcement]: "news",
  [ChannelType.privateThread]: "lock",
  [ChannelType.forum]: "forum",
};

export function avatar(user) {
  if (user.bot) return h("img.avatar", { src: "/mark.svg", alt: "" });
  const hue = HUES[state.users.filter((each) => !each.bot).indexOf(user) % HUES.length];
  return h("span.avatar", { style: { "--hue": hue }, "aria-hidden": "true" }, user.name[0]);
}

export function channelIcon(channel) {
  return icon(ICONS[channel.type] ?? (channel.parent ? "thread" : "channel"));
}

export function count(number, what) {
  return number > 0 && h("span.count", { title: `${number} ${what}` }, String(number));
}
