// A table's shared state, as the hub keeps it: every browser applies every change, in one order.

export const query = new URLSearchParams(location.search);

const address = `/log/${query.get("table")}`;
const progress = new EventTarget();
let applied = 0;

/** @param {(change: any) => void} apply */
export async function follow(apply) {
  for (;;) {
    for (const change of await (await fetch(`${address}?after=${applied}`)).json()) {
      apply(change);
      applied++;
    }
    progress.dispatchEvent(new Event("applied"));
  }
}

/** Resolves once this browser has applied it. @param {object} change */
export async function share(change) {
  const length = await (await fetch(address, { method: "POST", body: JSON.stringify(change) })).json();
  while (applied < length)
    await new Promise((next) => progress.addEventListener("applied", next, { once: true }));
}

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
