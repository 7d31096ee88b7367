export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns `no_result` into `No result`. */
export const sentenceCase = (name: string): string => capitalised(name).replaceAll('_', ' ');
