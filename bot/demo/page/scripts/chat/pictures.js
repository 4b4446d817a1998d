// Pictures and files, in the boxes that a client gives them.

import { enlarge } from "../dialogs.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";

// A desktop fits a lone picture into this. A phone fills its width, which the style sheet sees to.
const BOX = { width: 600, height: 350 };

// The demo may have been at another port when the file was sent.
const local = (file) => new URL(file.url).pathname;

/** One picture is shown whole. Several are cropped to square tiles. */
export function gallery(items) {
  if (items.length > 1) {
    const across = items.length === 2 || items.length === 4 ? 2 : 3;
    const tiles = items.map((item) => picture(".tile", item));
    return h("div.tiles", { style: { "--across": across } }, tiles);
  }
  const { width, height } = items[0].media;
  const scale = Math.min(1, BOX.width / width, BOX.height / height);
  return picture(".lone", items[0], {
    "--own-width": `${width}px`,
    "--fitted-width": `${Math.round(width * scale)}px`,
    "aspect-ratio": `${width} / ${height}`,
  });
}

export const thumbnail = (item) => picture(".thumbnail", item);

export function download(file) {
  const size = file.size < 1000 ? `${file.size} bytes` : `${(file.size / 1000).toFixed(1)} KB`;
  const label = h("span", {}, h("span.link", {}, file.filename), h("small", {}, size));
  return h("a.download", { href: local(file), download: file.filename }, icon("file"), label);
}

/** The files of a message that has no components to place them. */
export function attachments(files) {
  const pictures = files.filter((file) => file.width);
  const items = pictures.map((file) => ({ media: file, description: file.description }));
  return [items.length > 0 && gallery(items), files.filter((file) => !file.width).map(download)];
}

function picture(selector, { media, description, spoiler }, style = {}) {
  const alt = description ?? "A picture";
  const open = () => enlarge(local(media), alt);
  const image = h("img", { loading: "lazy", src: local(media), alt });
  return button(`.picture${selector}`, open, { style, "data-spoiler": spoiler }, image);
}
