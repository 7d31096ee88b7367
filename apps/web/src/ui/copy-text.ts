import { toast } from './toast.tsx';

/** Puts text on the clipboard, and says whether that worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied.', { tone: 'ok' });
  } catch {
    toast('The browser does not allow copying here. Select the text instead.', { tone: 'danger' });
  }
}
