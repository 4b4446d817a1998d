// What can be chosen for an option or a select that takes a member, a role or a channel.

import { ChannelType, state } from "../state.js";

export function members() {
  return state.users.filter((user) => user.onServer).map(choice);
}

export function roles() {
  return state.roles.map(choice);
}

export function channels({ channel_types: types }) {
  const fits = (type) => (types?.length ? types.includes(type) : type !== ChannelType.dm);
  return state.channels.filter((channel) => fits(channel.type)).map(choice);
}

function choice({ id, name }) {
  return { label: name, value: id };
}
