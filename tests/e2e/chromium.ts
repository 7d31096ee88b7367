import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium(): string {
  const directories = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    directories.map((directory) => join(directory, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.');
  return found;
}
