// Keeping a league's page up to date. It changes only when a table ends, so asking is enough.

const PERIOD = 30_000; // milliseconds

setInterval(async () => {
  const response = !document.hidden && (await fetch(location.href).catch(() => null));
  if (!(response?.ok || response?.status === 403)) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [old, fresh] = [document, page].map((each) => each.querySelector("main"));
  if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
}, PERIOD);
