// Showing markdown, with its mentions, times, emoji and links.

import { channelIcon } from "../badges.js";
import { time } from "../clock.js";
import { toast } from "../connection.js";
import { button, h } from "../dom.js";
import { address, channelById, channelName, state, userById } from "../state.js";
import { parse } from "./markdown.js";

const TAGS = {
  paragraph: "p",
  bold: "strong",
  italic: "em",
  underline: "u",
  strike: "s",
  quote: "blockquote",
  h1: "h3.large",
  h2: "h3.medium",
  h3: "h3",
  subtext: "p.subtext",
  bullets: "ul",
  numbers: "ol",
  item: "li",
};
const PLACE = /^https:\/\/discord\.com\/channels\/(?:@me|\d+)\/(\d+)(?:\/(\d+))?$/;
const WEB_TABLE = "http://127.0.0.1:"; // which the demo serves too
const UNPINGED = "This mention did not ping, so a real client may show it as @unknown-user.";

/** `mentioned` are the ids of the users that came with the message. */
export function text(source, mentioned = []) {
  return h(
    "div.text",
    {},
    parse(source.trim()).map((node) => shown(node, mentioned)),
  );
}

/** As a notification has it: no styles, no pictures and no secrets. */
export function plainText(source) {
  const element = text(source);
  for (const picture of element.querySelectorAll(".emoji")) picture.replaceWith(picture.alt);
  for (const spoiler of element.querySelectorAll(".spoiler")) spoiler.replaceWith("▮▮▮");
  for (const place of element.querySelectorAll("a.mention")) place.prepend("#");
  for (const block of element.querySelectorAll("p, h3, li, pre")) block.append("\n");
  return element.textContent.replace(/\n+/g, "\n").trim();
}

export function emoji({ id, name }) {
  if (!id) return h("span.emoji", {}, name);
  const picture = h("img.emoji", { src: `/emojis/${id}.png`, alt: `:${name}:`, title: name });
  picture.addEventListener("error", () => picture.replaceWith(picture.alt));
  return picture;
}

/** Only a link to a channel or a message can be followed: the demo reaches nothing outside. */
export function link(selector, url, ...label) {
  const [, channel, message] = url.match(PLACE) ?? [];
  if (channelById(channel))
    return h(`a${selector}`, { href: address({ channel, message }) }, label);
  if (url.startsWith(WEB_TABLE))
    return h(`a${selector}`, { href: url, target: "_blank", rel: "noopener" }, label);
  const why = channel
    ? "You have no access to that channel."
    : `That leads out of the demo: ${url}`;
  return button(selector, () => toast(why), {}, label);
}

function shown(node, mentioned) {
  if (typeof node === "string") return node;
  const children = node.children?.map((child) => shown(child, mentioned));
  switch (node.kind) {
    case "code":
      return h("code", {}, node.text);
    case "listing":
      return h("pre", {}, node.text);
    case "spoiler":
      return button(
        ".spoiler",
        (event) => event.currentTarget.replaceWith(...children),
        {},
        children,
      );
    case "user":
      return userMention(node.id, mentioned);
    case "role":
      return roleMention(node.id);
    case "channel":
      return place(node.id);
    case "command":
      return commandMention(node);
    case "emoji":
      return emoji(node);
    case "time":
      return time(node.seconds, node.style);
    case "link":
      return children ? link(".link", node.url, children) : bareLink(node.url);
    default:
      return h(TAGS[node.kind], { start: node.start }, children);
  }
}

function userMention(id, mentioned) {
  const user = userById(id);
  const name = `@${user?.name ?? "unknown-user"}`;
  const known = !user || user.bot || id === state.me || mentioned.includes(id);
  return known ? h("span.mention", {}, name) : h("span.mention.unsure", { title: UNPINGED }, name);
}

function roleMention(id) {
  const name = state.roles.find((role) => role.id === id)?.name ?? "unknown-role";
  return h("span.mention", {}, name.startsWith("@") ? name : `@${name}`);
}

function place(id, message) {
  const channel = channelById(id);
  if (!channel) return h("span.mention", {}, "#No access");
  const href = address({ channel: id, message });
  return h(
    "a.mention",
    { href },
    channelIcon(channel),
    channelName(channel),
    message && " › message",
  );
}

function bareLink(url) {
  const [, channel, message] = url.match(PLACE) ?? [];
  return channel ? place(channel, message) : link(".link", url, url);
}

function commandMention({ name, id }) {
  if (!state.commands.some((command) => command.name === name && command.id === id)) {
    return h("span.mention.unsure", { title: "No such command can be used here." }, `/${name}`);
  }
  const begin = () => dispatchEvent(new CustomEvent("compose", { detail: `/${name} ` }));
  return button(".mention", begin, {}, `/${name}`);
}
