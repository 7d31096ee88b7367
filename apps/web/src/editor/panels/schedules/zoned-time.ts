/** Formats a time as the clocks of a schedule's time zone show it. */
export function zonedTime(at: number, timeZone: string): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  return new Date(at).toLocaleString(undefined, { ...day, hour: '2-digit', minute: '2-digit', timeZone });
}
