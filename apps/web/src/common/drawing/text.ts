/** The sizes of the text in a drawing. Nothing is smaller than `SMALL_TEXT`. */
export const TITLE_TEXT = 13;
export const SMALL_TEXT = 12;
export const LINE_HEIGHT = 16;

/**
 * The widths of Inter's characters from the space to the tilde, in hundredths of the font's size, at weights up to 560.
 * With a table, a graph has the same layout in every browser, and does not move when the font arrives.
 */
const ASCII_WIDTHS = [
  29, 32, 52, 65, 65, 100, 66, 33, 38, 38, 54, 68, 32, 47, 32, 38, 66, 42, 63, 64, 67, 61, 64, 58, 64, 64, 32, 33, 68,
  68, 68, 54, 100, 73, 66, 74, 73, 61, 60, 75, 75, 28, 58, 70, 57, 92, 76, 77, 65, 78, 66, 65, 66, 75, 73, 102, 72, 71,
  65, 38, 38, 38, 48, 47, 35, 58, 63, 59, 63, 59, 39, 63, 61, 26, 26, 57, 26, 90, 61, 61, 63, 63, 40, 55, 35, 61, 59,
  84, 57, 59, 57, 45, 36, 45, 68,
];
/** The same for the other signs that the editor itself writes on cards. */
const SIGN_WIDTHS = new Map(Object.entries({ '…': 96, '“': 50, '”': 50, '’': 30, '≤': 84, '≥': 84, '₹': 66 }));
/** Other scripts are measured in the system's font, and the font that draws them may be this much wider. */
const OTHER_FONT = 1.12;
const NOT_ASCII = /[^ -~]+/g;

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Measures text that the table lacks. Where nothing can be drawn, each character counts as a square. */
function measured(text: string): number {
  const known = SIGN_WIDTHS.get(text);
  if (known) return known;
  if (ruler === undefined) {
    ruler = typeof OffscreenCanvas === 'undefined' ? null : new OffscreenCanvas(1, 1).getContext('2d');
    if (ruler) ruler.font = '600 100px system-ui, sans-serif';
  }
  return ruler ? OTHER_FONT * ruler.measureText(text).width : 100 * [...text].length;
}

/** The width of one line of text, which is never less than it takes on screen. */
export function textWidth(text: string, size = SMALL_TEXT): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) width += ASCII_WIDTHS[text.charCodeAt(at) - 32] ?? 0;
  for (const run of text.match(NOT_ASCII) ?? []) width += measured(run);
  return (width * size) / 100;
}

export const widestOf = (lines: string[], size = SMALL_TEXT): number =>
  lines.reduce((widest, line) => Math.max(widest, textWidth(line, size)), 0);

/** A name such as `send_otp` that is longer than a line breaks after an underscore. */
const PART_OF_NAME = /[^_]*_+ ?|[^_]+/g;

let letters: Intl.Segmenter | undefined;

/** Splits text between the characters that a reader sees, so that an emoji or a letter with its marks stays whole. */
function lettersOf(text: string): string[] {
  if (!text.match(NOT_ASCII)) return [...text];
  letters ??= new Intl.Segmenter();
  return Array.from(letters.segment(text), ({ segment }) => segment);
}

/**
 * Breaks text into lines of at most `width`: between words, or inside a word that is longer than a line. If it needs
 * more than `mostLines`, the last one ends in an ellipsis.
 */
export function wrap(text: string, width: number, size = SMALL_TEXT, mostLines = Infinity): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width;
  const whole = text.replace(/[\t-\r ]+/g, ' ').trim();
  if (fits(whole)) return [whole];
  const lines: string[] = [];
  let line = '';
  for (const word of whole.match(/[^ ]+ ?/g) ?? []) {
    const parts = fits(word)
      ? [word]
      : (word.match(PART_OF_NAME) ?? []).flatMap((part) => (fits(part) ? part : lettersOf(part)));
    for (const part of parts) {
      if (line === '' || fits(line + part)) line += part;
      else if (lines.length + 1 < mostLines) {
        lines.push(line.trimEnd());
        line = part;
      } else return [...lines, withEllipsis(line + part, fits)];
    }
  }
  return [...lines, line.trimEnd()];
}

function withEllipsis(text: string, fits: (line: string) => boolean): string {
  const kept = lettersOf(text);
  while (kept.length > 0 && !fits(`${kept.join('').trimEnd()}…`)) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}
