import { toast } from './toast.tsx';

/** Copies text to the clipboard, and tells the user whether that worked. */
export async function copyText(text: string, otherwise = 'Select the text instead.'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied.', { tone: 'ok' });
  } catch {
    toast(`The browser does not allow copying here. ${otherwise}`, { tone: 'danger' });
  }
}
