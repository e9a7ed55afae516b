// The page follows the game's text size and contrast.

const key = "lawfall-look";

/**
 * @param {number} textScale
 * @param {boolean} contrast
 */
function apply(textScale, contrast) {
  const root = document.documentElement;
  root.style.fontSize = `${100 * textScale}%`;
  root.classList.toggle("contrast", contrast);
}

/**
 * Takes the game's settings, and notes them so that the next visit need not wait for it.
 * @param {number} textScale
 * @param {boolean} contrast
 */
export function setLook(textScale, contrast) {
  apply(textScale, contrast);
  try {
    if (textScale === 1 && !contrast) localStorage.removeItem(key);
    else localStorage.setItem(key, `${textScale} ${contrast}`);
  } catch {
    // With storage forbidden, the game has no settings to keep either.
  }
}

/** Gives the page the look that it last had. */
export function recallLook() {
  try {
    const [textScale, contrast] = localStorage.getItem(key)?.split(" ") ?? [];
    if (Number(textScale) >= 1 && Number(textScale) <= 2) apply(Number(textScale), contrast === "true");
  } catch {
    // As above.
  }
}
