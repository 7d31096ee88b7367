import { compare } from '../sides/compare.ts';
import { printComparisonHead, printSpeedUp, runsPerSecond } from '../sides/rows.ts';

printComparisonHead();
printSpeedUp('Transfer, in memory', await compare({ graph: 'transfer', keepEnded: 0 }), 50, runsPerSecond);
printSpeedUp('The same, with the default store', await compare({ graph: 'transfer' }), 50, runsPerSecond);
