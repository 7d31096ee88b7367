import type { Features } from './features.ts';

export interface Example {
  features: Features;
  label: number;
}

/** Scores a text for each label: about 1 for a text like its examples, and about 0 for one like none of them. */
export type Scorer = (features: Features) => Float64Array;

/** The known features of a text, as rows of the weight table, scaled so that the whole text has length 1. */
type Vector = { row: number; value: number }[];

const PASSES = 6;
const SLACK = 0.5;
const RARITY_POWER = 0.4;

/** Interleaves the examples by label. They arrive grouped, and the descent would otherwise favour the last group. */
function interleaved(examples: Example[]): Example[] {
  const seen = new Map<number, number>();
  const ranked = examples.map((example) => {
    const rank = seen.get(example.label) ?? 0;
    seen.set(example.label, rank + 1);
    return { example, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ example }) => example);
}

/**
 * Fits one linear scorer for each label by dual coordinate descent, pulling its own examples to 1 and pushing the others
 * to 0 or below. There is no bias term, so that a text that shares nothing with the examples scores 0 everywhere.
 */
export function fit(examples: Example[], labels: number): Scorer {
  const known = new Map<string, { row: number; count: number }>();
  for (const feature of examples.flatMap(({ features }) => [...features.keys()])) {
    const entry = known.get(feature) ?? { row: known.size, count: 0 };
    entry.count++;
    known.set(feature, entry);
  }
  const weights = new Float32Array(known.size * labels);

  function vectorOf(features: Features): Vector {
    const all = [...features].map(([feature, strength]) => {
      const { row = -1, count = 0 } = known.get(feature) ?? {};
      return { row, value: strength * (1 + Math.log((1 + examples.length) / (1 + count))) ** RARITY_POWER };
    });
    const length = Math.sqrt(all.reduce((sum, { value }) => sum + value * value, 0));
    return all.filter(({ row }) => row >= 0).map(({ row, value }) => ({ row, value: value / length }));
  }

  function scoresOf(vector: Vector): Float64Array {
    const scores = new Float64Array(labels);
    for (const { row, value } of vector) {
      for (let label = 0; label < labels; label++)
        scores[label] = (scores[label] ?? 0) + value * (weights[row * labels + label] ?? 0);
    }
    return scores;
  }

  const samples = interleaved(examples).map(({ features, label }) => ({
    vector: vectorOf(features),
    label,
    duals: new Float64Array(labels),
  }));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { vector, label: own, duals } of samples) {
      scoresOf(vector).forEach((score, label) => {
        const dual = duals[label] ?? 0;
        const wanted = (Number(label === own) - score - SLACK * dual) / (1 + SLACK);
        const change = label === own ? wanted : Math.min(wanted, -dual);
        if (change === 0) return;
        duals[label] = dual + change;
        for (const { row, value } of vector)
          weights[row * labels + label] = (weights[row * labels + label] ?? 0) + change * value;
      });
    }
  }
  return (features) => scoresOf(vectorOf(features));
}
