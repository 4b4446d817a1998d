// One person plays every member, so when the latest message calls another, offer to be them.

import { avatar } from "../badges.js";
import { byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, state, userById } from "../state.js";
import { mentionedIn } from "./components.js";
import { lastPublicMessage } from "./timeline.js";

export function showHint() {
  const message = lastPublicMessage();
  const called = message ? mentionedIn(message) : [];
  const user = !called.includes(state.me) && called.map(userById).find((each) => !each.bot);
  const href = user ? address({ user: user.id, channel: state.here?.id }) : null;
  const hint = byId("hint");
  if (href === (hint.firstChild?.hash ?? null)) return;
  const words = user && h("span", {}, `${user.name} is mentioned. `, h("b", {}, `Be ${user.name}`));
  fill(hint, user && h("a", { href }, avatar(user), words, icon("onward")));
}
