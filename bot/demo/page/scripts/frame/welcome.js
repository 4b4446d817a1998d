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
  const starter = (style, alone, label) => {
    const attributes = { "aria-label": `${title}: ${label}` };
    return button(
      `.button.${style}`,
      (event) => start(event.currentTarget, key, alone),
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
      starter("brass", true, "Against computers"),
      starter("secondary", false, "Every seat"),
    ),
  );
}

async function start(element, game, alone) {
  if (byId("welcome").querySelector(".waiting")) return;
  element.classList.add("waiting");
  const { result } = await ask("start", { game, alone });
  element.classList.remove("waiting");
  if (result) go(result);
}
