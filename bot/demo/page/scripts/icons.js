// The page's icons: strokes on a grid of 24.

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  bell: "M5 17h14l-1.7-2.5V10a5.3 5.3 0 0 0-10.6 0v4.5zM10 20.5h4",
  channel: "M10 4 8 20M16 4l-2 16M4.5 9h16M3.5 15h16",
  thread: "M6 4v7a4 4 0 0 0 4 4h9M15 11l4 4-4 4",
  forum: "M3 4h13v9H8l-3 3v-3H3zM19 9h2v9h-2v3l-3-3h-6v-2",
  news: "M4 10v4h4l9 5V5l-9 5zM8 14v5M20 10v4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  dm: "M3 6h18v12H3zM3 7l9 7 9-7",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  send: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  down: "M6 9l6 6 6-6",
  onward: "M5 12h14M13 6l6 6-6 6",
  outward: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .1 0",
  silent: "M19 14.5A8 8 0 1 1 9.5 5a6.5 6.5 0 0 0 9.5 9.5z",
  file: "M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
