import { preloadable } from '../../ui/on-demand.tsx';

/** The importer needs the engine, which the gallery's first load does without. */
export const loadImporter = preloadable(() => import('./import.ts'));

export async function takeFile(file: File): Promise<void> {
  await (await loadImporter()).importFile(file);
}

export function chooseFileToImport(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  input.addEventListener('change', () => input.files?.[0] && takeFile(input.files[0]));
  input.click();
}
