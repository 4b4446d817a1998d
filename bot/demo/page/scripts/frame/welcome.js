// The first screen: each game, against computers or with every seat yours.

import { ask, request } from "../connection.js";
import { button, byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, go } from "../state.js";

export async function showWelcome() {
  const { result: games } = await request("games");
  if (!games) return;
  const heading = h(
    "header",
    {},
    h("h2", {}, "Board games by post"),
    h(
      "p.muted",
      {},
      "The real bot, on a stand-in for Discord. Choose a game, and it is your turn.",
    ),
  );
  fill(byId("welcome"), h("div", {}, heading, h("div.games", {}, games.map(card))));
}

function card({ key, title, credit, stored }) {
  const lay = (style, alone, label) => {
    const attributes = { "aria-label": `${title}: ${label}` };
    return button(
      `.button.${style}`,
      (event) => deal(event.currentTarget, key, alone),
      attributes,
      label,
    );
  };
  const onward = stored && { href: address(stored), "aria-label": `${title}: Carry on` };
  return h(
    "article.game",
    {},
    h("img", { src: `/covers/${key}.jpg`, alt: "" }),
    onward && h("a.carry-on", onward, "Carry on", icon("onward")),
    h("h3", {}, title),
    h("small", {}, credit),
    h(
      "div.row",
      {},
      lay("brass", true, "Against computers"),
      lay("secondary", false, "Every seat"),
    ),
  );
}

async function deal(element, game, alone) {
  if (byId("welcome").querySelector(".waiting")) return;
  element.classList.add("waiting");
  const { result } = await ask("lay", { game, alone });
  element.classList.remove("waiting");
  if (result) go(result);
}
