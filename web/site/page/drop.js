// Turns what is dropped on a page into files. A folder is a content pack, and
// becomes one file in the form that gen/mod calls a bundle.

/** One more than a pack may hold, so that the game refuses it without the rest being listed. */
const mostFiles = 1001;

/**
 * Call this during the drop event itself, after which its items are gone.
 * @param {DataTransfer} transfer
 * @returns {Promise<File>[]}
 */
export function dropped(transfer) {
  return [...transfer.items].filter((item) => item.kind === "file").map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? bundle(entry) : /** @type {File} */ (item.getAsFile());
  });
}

/** @param {FileSystemEntry} folder */
async function bundle(folder) {
  /** @type {BlobPart[]} */
  const parts = ["lawfall pack\n"];
  const entries = [folder];
  for (const entry of entries) {
    if (entries.length > mostFiles) return new File([parts[0], "\n0\n".repeat(mostFiles)], folder.name);
    if (entry !== folder && /^(\.|__MACOSX$)/.test(entry.name)) continue;
    if (entry.isDirectory) {
      entries.push(...await list(/** @type {FileSystemDirectoryEntry} */ (entry)));
    } else if (/\.toml$/i.test(entry.name)) {
      /** @type {File} */
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      parts.push(`${entry.fullPath.slice(folder.fullPath.length + 1).replaceAll("\n", " ")}\n${file.size}\n`, file);
    }
  }
  return new File(parts, folder.name);
}

/** @param {FileSystemDirectoryEntry} folder whose reader gives a batch at a time */
async function list(folder) {
  const reader = folder.createReader();
  const all = [];
  while (all.length <= mostFiles) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    all.push(...batch);
  }
  return all;
}
