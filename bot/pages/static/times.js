// Only the browser knows its reader's time zone.

export function localiseTimes(part) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  for (const time of part.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
  }
}
