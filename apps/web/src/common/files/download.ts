/** A browser may start to read the file only after the click has returned, or once the user has chosen a folder. */
const KEEP_MS = 300_000;

/** Saves a file through the browser's download. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
