/** Names that cannot be given. They need not be listed: it is enough to tell whether a name is among them. */
export type TakenNames = Pick<ReadonlySet<string>, 'has'>;

/** `wanted` if it is free, else with the first number that makes it so. */
export function freeName(wanted: string, taken: TakenNames): string {
  if (!taken.has(wanted)) return wanted;
  const stem = wanted.replace(/_\d+$/, '');
  let number = 2;
  while (taken.has(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
