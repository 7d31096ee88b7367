import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isTyping } from '../keys.ts';
import { loadImporter, takeFile } from './importer.ts';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

function onPaste(event: ClipboardEvent): void {
  if (isTyping(event) || event.defaultPrevented) return;
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData('text/plain').trim();
  if (file) takeFile(file);
  else if (text) loadImporter().then(({ importPasted }) => importPasted(text));
}

/** Imports a graph that is dropped or pasted anywhere on the page, and nodes that are pasted into the editor. */
export function ImportAnywhere(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A drop zone that handles its own files has already called `preventDefault`, and its events are left alone.
    const claim = (event: DragEvent): boolean => {
      if (!carriesFiles(event) || event.defaultPrevented) return false;
      event.preventDefault();
      return true;
    };
    const onDrop = (event: DragEvent): void => {
      setOver(false);
      const [file] = event.dataTransfer?.files ?? [];
      if (claim(event) && file) takeFile(file);
    };
    window.addEventListener('dragover', (event) => setOver(claim(event)), { signal });
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), { signal });
    window.addEventListener('drop', onDrop, { signal });
    window.addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className="pointer-events-none fixed inset-3 z-50 grid place-items-center rounded-xl border-2 border-accent border-dashed bg-accent-soft/80">
      <p className="flex items-center gap-2 font-medium text-accent text-base">
        <Upload aria-hidden size={18} /> Drop to import as a new graph
      </p>
    </div>
  );
}
