import { compare } from '../sides/compare.ts';
import { printComparisonHead, printSpeedUp, runsPerSecond } from '../sides/rows.ts';

printComparisonHead();
printSpeedUp('Transfer, in memory', await compare({ graph: 'transfer' }), 50, runsPerSecond);
