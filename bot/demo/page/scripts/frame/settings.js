// Discord's own settings, as far as they change what the bot can do.

import { openThreadForm, threadCard, threadsOf } from "../chat/forum.js";
import { ask } from "../connection.js";
import { sheet } from "../dialogs.js";
import { button, h } from "../dom.js";
import { ChannelType, currentChannel, holds, state, userById } from "../state.js";

const SETTINGS = { inherit: "Default", allow: "Allow", deny: "Deny" };

export function openOwnSettings() {
  const me = userById(state.me);
  const setting = (name, label, about, on) =>
    toggle(label, about, on, (value) => ask("settings", { [name]: value }));
  const everyPost = "Otherwise the server's default is Only @mentions.";
  sheet(
    `${me.name}'s Discord settings`,
    languageMenu(me),
    setting("accepts_dms", "Allow DMs", "Otherwise Discord refuses the bot's.", me.acceptsDms),
    me.moderator
      ? setting(
          "notifies_all",
          "Notify everyone of all messages",
          everyPost,
          state.server.notifiesAll,
        )
      : setting("on_server", "Be on the server", "Leave, to see what the bot does.", me.onServer),
  );
}

function languageMenu(me) {
  const onchange = ({ target }) => ask("settings", { locale: target.value });
  const options = Object.entries(state.locales).map(([value, name]) =>
    h("option", { value, selected: value === me.locale }, name),
  );
  return h("label.option", {}, h("span.words", {}, "Language"), h("select", { onchange }, options));
}

export function openChannelSettings() {
  const channel = currentChannel();
  const closing = (action) => () => {
    dialog.close();
    action();
  };
  const isForum = channel.type === ChannelType.forum;
  const mayOpen = !channel.parent && !isForum && holds("create_public_threads");
  const newThread = button(
    ".button.secondary",
    closing(() => openThreadForm(channel)),
    {},
    "New thread",
  );
  const remove = button(
    ".button.danger",
    closing(() => ask("deletechannel")),
    {},
    "Delete for good",
  );
  const moderates = holds("manage_channels");
  const dialog = sheet(
    channel.name,
    channel.parent ? threadDetails(channel) : h("p.muted", {}, channel.topic),
    !isForum && threadsOf(channel).map(threadCard),
    mayOpen && h("p", {}, newThread),
    moderates && (channel.parent ? threadSwitches(channel) : overwrites()),
    moderates && h("details", {}, h("summary", {}, "Delete"), h("footer", {}, remove)),
  );
}

function threadDetails(thread) {
  return [
    h("p.muted", {}, `Members: ${thread.members.map((id) => userById(id).name).join(", ")}`),
    h(
      "p.row",
      {},
      thread.tags.map((tag) => h("span.chip", {}, tag.name)),
    ),
  ];
}

function threadSwitches(thread) {
  const change = (name) => (value) => {
    const { archived, locked } = currentChannel();
    return ask("editthread", { archived, locked, [name]: value });
  };
  return [
    toggle("Archived", "A message reopens it.", thread.archived, change("archived")),
    toggle("Locked", "Only the moderator can post.", thread.locked, change("locked")),
  ];
}

function overwrites() {
  return Object.entries(state.here.overwrites).map(([role, settings]) => {
    const { name } = state.roles.find(({ id }) => id === role);
    const rows = Object.entries(settings).map(([permission, setting]) => {
      const onchange = ({ target }) => ask("permit", { role, permission, setting: target.value });
      const options = Object.entries(SETTINGS).map(([value, label]) =>
        h("option", { value, selected: value === setting }, label),
      );
      const label = h("span.words.permission", {}, permission.replaceAll("_", " "));
      return h("label.option", {}, label, h("select", { onchange }, options));
    });
    return h("details", {}, h("summary", {}, `Permissions of ${name}`), rows);
  });
}

function toggle(label, about, checked, change) {
  const onchange = async ({ target }) => {
    if ((await change(target.checked)).error) target.checked = !target.checked;
  };
  const words = h("span.words", {}, label, h("small", {}, about));
  return h("label.option", {}, words, h("input", { type: "checkbox", checked, onchange }));
}
