import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Finds a browser's program in the environment variable of its name, or else on PATH. */
function find(browser: string, programs: string[]): string {
  const variable = browser.toUpperCase();
  const directories = (process.env.PATH ?? '').split(delimiter);
  const candidates = programs.flatMap((name) => directories.map((directory) => join(directory, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`The browser tests need ${browser}: put it on PATH, or set ${variable} to its path.`);
  return found;
}

export const findChromium = (): string => find('Chromium', ['chromium', 'chromium-browser', 'google-chrome']);

export const findFirefox = (): string => find('Firefox', ['firefox-esr', 'firefox']);
