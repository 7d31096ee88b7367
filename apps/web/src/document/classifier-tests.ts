import type { NodeDocument } from '@interlock/shared';
import { withKey } from './records.ts';

type Classifier = NodeDocument<'classifier'>;

/** A test case for a classifier: a text, and the port by which it should leave. */
export interface Utterance {
  text: string;
  port: string;
}

export function utterancesOf({ intents = [], offTopicTests = [] }: Classifier): Utterance[] {
  return [...intents, { port: 'unsure', tests: offTopicTests }].flatMap(({ port, tests = [] }) =>
    tests.map((text) => ({ text, port })),
  );
}

/** Stores each test case inside its intent, so that it follows when the intent is renamed, moved or removed. */
export function withUtterances(node: Classifier, utterances: Utterance[]): Classifier {
  const textsFor = (port: string): string[] | undefined => {
    const texts = [...new Set(utterances.flatMap((utterance) => (utterance.port === port ? [utterance.text] : [])))];
    return texts.length > 0 ? texts : undefined;
  };
  const intents = node.intents?.map((intent) => withKey(intent, 'tests', textsFor(intent.port)));
  return withKey(withKey(node, 'intents', intents), 'offTopicTests', textsFor('unsure'));
}

/** Counts each pair of expected and taken port that differ, the most common pair first. */
export function confusionsOf(
  results: { port: string; taken: string }[],
): { port: string; taken: string; count: number }[] {
  const pairs = new Map<string, { port: string; taken: string; count: number }>();
  for (const { port, taken } of results.filter((result) => result.port !== result.taken)) {
    pairs.set(`${port} ${taken}`, { port, taken, count: (pairs.get(`${port} ${taken}`)?.count ?? 0) + 1 });
  }
  return [...pairs.values()].sort((a, b) => b.count - a.count);
}
