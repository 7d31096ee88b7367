export { createProver, type Prover, type ProverOptions } from './prover.ts';
export { SolverFault } from './thread/solver-thread.ts';
