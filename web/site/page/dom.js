// Typed access to the page's elements.

/**
 * Returns the element with an id, which must exist and be of the given kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}
