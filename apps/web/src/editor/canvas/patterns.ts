import type { Kind } from '@interlock/shared';

/** A pattern adds several wired nodes and their rule. It is shown with the icon of its main `kind`. */
export const PATTERNS = {
  approval: { title: 'Approval above an amount', kind: 'interrupt', hint: 'Ask a person only about large amounts' },
  code: { title: 'One-time code', kind: 'say', hint: 'Send a code, and allow three tries to enter it' },
  checks: { title: 'Parallel checks', kind: 'fanout', hint: 'Run two checks at once, and go on if both pass' },
  retry: { title: 'Retry', kind: 'loop', hint: 'Try the selected call, or a new one, again after an error' },
  classifier: { title: 'Classifier with specialists', kind: 'classifier', hint: 'Hand a message to the right model' },
  cooling: { title: 'Cooling-off', kind: 'delay', hint: 'Wait a day before going on, and prove that no path skips it' },
  callback: { title: 'Wait for a callback', kind: 'receive', hint: 'Go on when another system sends its event' },
  approvers: { title: 'Two approvers', kind: 'interrupt', hint: 'Ask two different people before going on' },
  limit: { title: 'Daily limit', kind: 'tool', hint: 'Refuse calls that add up to too much in 24 hours' },
  hold: { title: 'Hold with undo', kind: 'tool', hint: 'Place a hold that is released if the run does not succeed' },
} satisfies Record<string, { title: string; kind: Kind; hint: string }>;

export type Pattern = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as Pattern[];
