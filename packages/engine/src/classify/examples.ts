import { memoized } from '../values/memoized.ts';
import { canSpend } from '../values/work.ts';
import { featuresOf, topicOf } from './features.ts';
import { fit, type Scorer } from './linear.ts';

type Intents = { port: string; description?: string; examples?: string[] }[];

/** This threshold was chosen on training data, to balance refusing off-topic texts against refusing valid ones. */
const DEFAULT_THRESHOLD = 0.18;
const TOPIC_LENIENCE = 1.5;

/** Only a text's first 400 words are used, so there is no need to scan more characters than this. */
const MOST_CHARACTERS = 20_000;

/** Trains a scorer. An intent's name and description count among its examples. */
const scorerOf = memoized((intents: Intents): Scorer => {
  const examples = intents.flatMap(({ port, description, examples: texts = [] }, label) =>
    [...texts, port.replaceAll('_', ' '), ...(description ? [description] : [])].map((text) => ({
      features: featuresOf(text),
      label,
    })),
  );
  return fit(examples, intents.length);
});

/** Returns the intent that a text is most like, or `unsure` if the confidence (0 to 1) is below the threshold. */
export function classifyByExamples({
  text: whole,
  intents,
  threshold = DEFAULT_THRESHOLD,
}: {
  text: string;
  intents: Intents;
  threshold?: number;
}): { port: string; confidence: number } {
  const text = whole.slice(0, MOST_CHARACTERS);
  // Classifying happens outside any step, so its work counts only towards the limit on a scenario.
  canSpend(text.length * (200 + 2 * intents.length));
  const scorer = scorerOf(intents);
  const scores = scorer(featuresOf(text));
  const label = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0));
  // "What is the…" alone can look like an example, so the topic has to resemble the intent by itself too.
  const onTopic = TOPIC_LENIENCE * (scorer(featuresOf(topicOf(text)))[label] ?? 0);
  const confidence = Math.round(1000 * Math.max(0, Math.min(scores[label] ?? 0, onTopic, 1))) / 1000;
  const intent = (scores[label] ?? 0) > 0 && confidence >= threshold ? intents[label] : undefined;
  return { port: intent?.port ?? 'unsure', confidence };
}
