// What the server last said, and looking things up in it.

export const ChannelType = { text: 0, dm: 1, announcement: 5, privateThread: 12, forum: 15 };

export const state = {
  me: "",
  server: {},
  users: [],
  roles: [],
  locales: {},
  channels: [], // those that this member sees
  tray: [],
  here: null, // the open channel's id and permissions
  commands: [],
};

export const userById = (id) => state.users.find((user) => user.id === id);
export const channelById = (id) => state.channels.find((channel) => channel.id === id);
export const currentChannel = () => channelById(state.here?.id);
export const holds = (permission) => Boolean(state.here?.held.includes(permission));

export function channelName(channel) {
  return channel.type === ChannelType.dm ? state.users.find((user) => user.bot).name : channel.name;
}

/** The page's address says who you are, where, and which message you are looking for. */
export function address({ user = state.me, channel, message }) {
  return `#${[user, channel, message].filter(Boolean).join("/")}`;
}

export function readAddress() {
  const [user, channel, message] = location.hash.match(/\d{1,19}/g) ?? [];
  return { user, channel, message };
}

export function go(place) {
  history.pushState(null, "", address(place));
  dispatchEvent(new HashChangeEvent("hashchange"));
}
