/** Turns `no_result` into `No result`. */
export const sentenceCase = (name: string): string =>
  (name.charAt(0).toUpperCase() + name.slice(1)).replaceAll('_', ' ');
