/** The names that are in use. Only a membership test is needed, so they do not have to be listed. */
export type TakenNames = Pick<ReadonlySet<string>, 'has'>;

/** Returns `wanted` if it is free, or else `wanted` with the lowest number that makes it free. */
export function freeName(wanted: string, taken: TakenNames): string {
  if (!taken.has(wanted)) return wanted;
  const stem = wanted.replace(/_\d+$/, '');
  let number = 2;
  while (taken.has(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
