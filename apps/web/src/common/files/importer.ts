type Importer = typeof import('./import.ts');

let load: (() => Promise<Importer>) | undefined;

/** The importer shares most of its code with the editor, so the app says how to load the two together. */
export function provideImporter(loader: () => Promise<Importer>): void {
  load = loader;
}

export function loadImporter(): Promise<Importer> {
  if (!load) throw new Error('The app has not provided the importer.');
  return load();
}

export async function takeFile(file: File): Promise<void> {
  await (await loadImporter()).importFile(file);
}

export function chooseFileToImport(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  input.addEventListener('change', () => input.files?.[0] && takeFile(input.files[0]));
  input.click();
}
