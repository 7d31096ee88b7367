// Usage: tsx banking77.ts TRAIN.csv TEST.csv, each with the columns text and category. The data is not part of this project.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { classifyByExamples } from '../../packages/engine/src/index.ts';
import { OFF_TOPIC } from './off-topic.ts';

interface Row {
  text: string;
  category: string;
}

const read = (file = ''): Row[] =>
  Papa.parse<Row>(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true }).data;
const training = read(process.argv[2]);
const testing = read(process.argv[3]);
const categories = [...new Set(training.map(({ category }) => category))];
const percent = (flags: boolean[]): number => Math.round((1000 * flags.filter(Boolean).length) / flags.length) / 10;

/** Trains one classifier for each group of categories. Unless `named`, intents get names that give nothing away. */
function measure(groups: string[][], threshold: number | undefined, named = true): Record<string, number> {
  const [right, unsure, refused]: [boolean[], boolean[], boolean[]] = [[], [], []];
  for (const group of groups) {
    const portOf = (category: string): string => (named ? category : '_'.repeat(group.indexOf(category) + 1));
    const intents = group.map((category) => ({
      port: portOf(category),
      examples: training.filter((row) => row.category === category).map(({ text }) => text),
    }));
    const classify = (text: string): string => classifyByExamples({ text, intents, threshold }).port;
    for (const { text, category } of testing.filter((row) => group.includes(row.category))) {
      const port = classify(text);
      right.push(port === portOf(category));
      unsure.push(port === 'unsure');
    }
    refused.push(...OFF_TOPIC.map((text) => classify(text) === 'unsure'));
  }
  return {
    texts: right.length,
    'right %': percent(right),
    'unsure %': percent(unsure),
    'off topic is unsure %': percent(refused),
  };
}

const fives = Array.from({ length: 15 }, (_, group) => categories.filter((_category, index) => index % 15 === group));
console.table({
  'all intents, threshold 0': measure([categories], 0),
  'all intents, threshold 0, without their names': measure([categories], 0, false),
  'all intents, default threshold': measure([categories], undefined),
  'five or six intents at a time, default threshold': measure(fives, undefined),
});
