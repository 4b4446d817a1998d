// Pictures arrive as sheets of the tiles that have changed. render/kit/patches.py makes them.

const TILE = 92;
const GUTTER = 2;
const PITCH = TILE + 2 * GUTTER;

/** From a `data:` address. An image element would wait for the next frame before it decoded. */
export function loadSheet(address) {
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < bytes.length; place += 1) bytes[place] = text.charCodeAt(place);
  return createImageBitmap(new Blob([bytes]));
}

/** `tiles` says where on the canvas each tile of the sheet belongs. */
export function paint(canvas, sheet, tiles) {
  const context = canvas.getContext("2d");
  const [columns, rows] = [canvas.width, canvas.height].map((side) => Math.ceil(side / TILE));
  if (tiles.length === columns * rows) return context.drawImage(sheet, 0, 0); // the picture itself
  const abreast = sheet.width / PITCH;
  tiles.forEach((tile, place) => {
    const from = [place % abreast, Math.floor(place / abreast)].map((n) => n * PITCH + GUTTER);
    const to = [tile % columns, Math.floor(tile / columns)].map((n) => n * TILE);
    context.drawImage(sheet, ...from, TILE, TILE, ...to, TILE, TILE);
  });
}
