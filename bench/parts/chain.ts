import { printScaling } from '../sides/scaling.ts';

await printScaling('chain', 'Chain of 1,000 calls', 'a node', 100);
