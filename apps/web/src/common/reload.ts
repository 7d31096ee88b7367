/** Work that must be done before the app reloads its page. The editor adds the saving of the open graph. */
export const beforeReload = new Set<() => Promise<unknown>>();

/** Reloads the page. Edits that cannot be saved first are restored from their draft afterwards. */
export async function reloadPage(): Promise<void> {
  await Promise.allSettled([...beforeReload].map((finish) => finish()));
  location.reload();
}
