import { printScaling } from '../sides/scaling.ts';

await printScaling('fanOut', 'Fan-out over 1,000 items', 'an item', 50);
