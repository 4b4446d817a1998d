// Puts the page together, and hands each piece of news to the parts that show it.

import { setUpComposer, showComposer } from "./chat/composer.js";
import { showForum } from "./chat/forum.js";
import { showHint } from "./chat/hint.js";
import { showChanges, showHistory } from "./chat/timeline.js";
import { refreshTimes, setClock } from "./clock.js";
import { connect, request } from "./connection.js";
import { byId } from "./dom.js";
import { closeDrawers, setUpDrawers } from "./frame/drawers.js";
import { showHeader } from "./frame/header.js";
import { showSidebar } from "./frame/sidebar.js";
import { setUpTray, showClock, showTray } from "./frame/tray.js";
import { showWelcome } from "./frame/welcome.js";
import { ChannelType, currentChannel, go, readAddress, state } from "./state.js";

let lastOverview = "";

function visit() {
  request("visit", readAddress());
}

function onNews(news) {
  setClock(news.now);
  showClock(news.ahead);
  const left = state.here && !news.here;
  Object.assign(state, news.overview, { here: news.here });
  if (news.visit) {
    state.commands = news.visit.commands;
    showHistory(news.visit, readAddress().message);
  }
  showChanges(news.changed, news.removed);
  showHint();

  const overview = JSON.stringify([news.overview, news.here]);
  if (overview !== lastOverview || news.visit) showFrame();
  lastOverview = overview;
  if (!news.here && (news.visit || left)) showWelcome();
}

function showFrame() {
  const channel = currentChannel();
  const isForum = channel?.type === ChannelType.forum;
  byId("welcome").hidden = Boolean(channel);
  byId("forum").hidden = !isForum;
  byId("chat").hidden = !channel || isForum;
  showSidebar();
  showTray();
  showHeader();
  if (isForum) showForum(channel);
  else if (channel) showComposer(channel);
}

/** A link within the page is followed even if it leads to where you are. */
function onClick(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  closeDrawers();
  const [user, channel, message] = link.hash.slice(1).split("/");
  go({ user, channel, message });
}

setUpDrawers();
setUpTray();
setUpComposer();
addEventListener("hashchange", visit);
addEventListener("click", onClick);
setInterval(() => {
  refreshTimes();
  showClock();
}, 1000);
connect(visit, onNews);
