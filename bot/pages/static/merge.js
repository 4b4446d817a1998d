// Changing only what differs among the pictures, so that their canvases keep what is painted.

const keys = new WeakMap();

/** Call it on what the bot has sent, before any of that is changed. */
export function noteKeys(part) {
  for (const each of part.querySelectorAll("[data-key], .region")) {
    keys.set(each, each.dataset.key ?? each.outerHTML);
  }
}

/** Give `old` the children of `fresh`, but keep any of its own that has the same key. */
export function merge(old, fresh) {
  const spare = new Map([...old.children].map((child) => [keys.get(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const same = keys.has(child) && spare.get(keys.get(child));
    if (!same) return child;
    spare.delete(keys.get(child));
    if (child.dataset.key) {
      Object.assign(same.dataset, child.dataset);
      same.ariaLabel = child.ariaLabel;
      merge(same, child);
    }
    return same;
  });
  for (const child of [...old.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (old.children[place] !== child) old.insertBefore(child, old.children[place] ?? null);
  });
}
