import { canSpend } from '../values/work.ts';
import { featuresOf, topicOf } from './features.ts';
import { fit, type Scorer } from './linear.ts';

type Intents = { port: string; description?: string; examples?: string[] }[];

/** Chosen on training data, as a balance between refusing what is off topic and refusing what is not. */
const DEFAULT_THRESHOLD = 0.18;
const TOPIC_LENIENCE = 1.5;

/** Reading takes a text's first 400 words, so nothing is lost by looking no further than this for them. */
const MOST_CHARACTERS = 20_000;

const scorers = new WeakMap<Intents, Scorer>();

/** An intent's name and description count among its examples. */
function learn(intents: Intents): Scorer {
  const examples = intents.flatMap(({ port, description, examples: texts = [] }, label) =>
    [...texts, port.replaceAll('_', ' '), ...(description ? [description] : [])].map((text) => ({
      features: featuresOf(text),
      label,
    })),
  );
  return fit(examples, intents.length);
}

/** The intent that a text is most like, or `unsure` where its confidence, from 0 to 1, is below the threshold. */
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
  // This is outside any step, and counts towards the limit on a scenario.
  canSpend(text.length * (200 + 2 * intents.length));
  const scorer = scorers.get(intents) ?? learn(intents);
  scorers.set(intents, scorer);
  const scores = scorer(featuresOf(text));
  const label = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0));
  // "What is the…" alone can look like an example, so the topic has to resemble the intent by itself too.
  const onTopic = TOPIC_LENIENCE * (scorer(featuresOf(topicOf(text)))[label] ?? 0);
  const confidence = Math.round(1000 * Math.max(0, Math.min(scores[label] ?? 0, onTopic, 1))) / 1000;
  const intent = (scores[label] ?? 0) > 0 && confidence >= threshold ? intents[label] : undefined;
  return { port: intent?.port ?? 'unsure', confidence };
}
