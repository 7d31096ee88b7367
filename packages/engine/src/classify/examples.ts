import type { ClassifyEffect } from '../run/protocol.ts';

type Intents = ClassifyEffect['intents'];
type Vector = Map<string, number>;

/** Below this cosine similarity to every example, a text is taken to be off topic. */
const DEFAULT_THRESHOLD = 0.25;

/** Words, and the three-letter runs inside them, which let "refunds" meet "refund" and survive a typo. */
function featuresOf(text: string): Set<string> {
  const features = new Set<string>();
  for (const word of text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []) {
    const padded = ` ${word} `;
    features.add(padded);
    for (let start = 0; start + 3 <= padded.length; start++) features.add(padded.slice(start, start + 3));
  }
  return features;
}

interface Model {
  vectorOf(text: string): Vector;
  examples: { port: string; vector: Vector }[];
}

function train(intents: Intents): Model {
  const texts = intents.flatMap(({ port, description, examples }) =>
    [...examples, ...(description ? [description] : [])].map((text) => ({ port, text })),
  );
  const frequency = new Map<string, number>();
  for (const { text } of texts)
    for (const feature of featuresOf(text)) frequency.set(feature, (frequency.get(feature) ?? 0) + 1);
  const vectorOf = (text: string): Vector => {
    const weights = [...featuresOf(text)].map(
      (feature) => [feature, 1 + Math.log((1 + texts.length) / (1 + (frequency.get(feature) ?? 0)))] as const,
    );
    const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight * weight, 0));
    return new Map(weights.map(([feature, weight]) => [feature, weight / length]));
  };
  return { vectorOf, examples: texts.map(({ port, text }) => ({ port, vector: vectorOf(text) })) };
}

const models = new WeakMap<Intents, Model>();

/** The intent of the most similar example (TF-IDF and cosine), or `unsure`. */
export function classifyByExamples({
  text,
  intents,
  threshold = DEFAULT_THRESHOLD,
}: Pick<ClassifyEffect, 'text' | 'intents' | 'threshold'>): { port: string; confidence: number } {
  const model = models.get(intents) ?? train(intents);
  models.set(intents, model);
  const asked = model.vectorOf(text);
  let best = { port: 'unsure', confidence: 0 };
  for (const { port, vector } of model.examples) {
    const similarity = [...vector].reduce((sum, [feature, weight]) => sum + weight * (asked.get(feature) ?? 0), 0);
    // Rounded, so that a text equal to an example meets a threshold of 1.
    const confidence = Math.round(similarity * 1e6) / 1e6;
    if (confidence > best.confidence) best = { port, confidence };
  }
  return best.confidence >= threshold ? best : { ...best, port: 'unsure' };
}
