export interface Passage {
  /** The Markdown heading above the passage, or '' if there is none. */
  heading: string;
  /** The text is unchanged, so that a quote from it is a quote from the document. */
  text: string;
}

const LONGEST = 1200;

/** Cuts a text into pieces of at most `LONGEST`, between paragraphs where it can, and else between lines or words. */
function pieces(text: string): string[] {
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + LONGEST);
    const breaks = ['\n\n', '\n', '. ', ' '].map((mark) => window.lastIndexOf(mark) + 1);
    const length = (start + LONGEST < text.length && breaks.find((at) => at > LONGEST / 4)) || window.length;
    found.push(window.slice(0, length).trim());
    start += length;
  }
  return found.filter(Boolean);
}

/** Splits a document into passages, none of which crosses a heading. A `#` inside a fenced block is not a heading. */
export function passagesOf(document: string): Passage[] {
  let section = { heading: '', lines: [] as string[] };
  const sections = [section];
  let fenced = false;
  for (const line of document.split(/\r?\n/)) {
    if (/^(```|~~~)/.test(line)) fenced = !fenced;
    const heading = fenced ? undefined : /^#{1,6} (.*)/.exec(line)?.[1];
    if (heading === undefined) section.lines.push(line);
    else {
      section = { heading: heading.trim().slice(0, LONGEST), lines: [] };
      sections.push(section);
    }
  }
  return sections.flatMap(({ heading, lines }) => pieces(lines.join('\n')).map((text) => ({ heading, text })));
}
