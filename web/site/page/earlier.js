// The way to the sites of earlier rules versions, which are under v/N/ and share this page's storage.

// Some hosts refuse a folder's address, so a page that was reached by its file's name asks for another in the same way.
const startPage = location.pathname.endsWith(".html") ? "index.html" : "";

/** @param {number | string | null} rules */
export function hasVersion(rules) {
  return Boolean(rules) && (document.body.dataset.released ?? "").split(" ").includes(`${rules}`);
}

/**
 * @param {number} rules
 * @param {string} link from its "?" on
 */
export function handOver(rules, link) {
  location.assign(`v/${rules}/${startPage}${link}`);
}

/**
 * Sends this page's own address on if it names an earlier version, without waiting for the game.
 * @param {string} [page] of that version's site
 */
export function forward(page = startPage) {
  const rules = new URLSearchParams(location.search).get("v");
  if (hasVersion(rules)) location.replace(`v/${rules}/${page}${location.search}${location.hash}`);
  return hasVersion(rules);
}
