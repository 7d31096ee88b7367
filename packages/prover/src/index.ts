// The prover decides whether any run of a graph can break one of its rules.
//
// 1. `encode/` executes the graph symbolically, which gives one formula for all its runs. It builds on `expressions/`
//    (CEL), `values/` (JSON) and `smt/` (terms and Z3).
// 2. `solve/` asks Z3 whether a goal, such as "this rule blocks the run", can be true in that formula.
// 3. `witness/` turns a solution into a scenario and replays it on the real engine.
// 4. `prove/`, `warnings/`, `cover/` and `diff/` choose the goals and word the answers, in the worker of `thread/`.
//
// "Proved" is safe because the formula over-approximates: every real run is one of its solutions. Whatever the prover
// cannot model exactly, it leaves free to take any value, and it never assumes it away. So a goal with no solution
// happens in no run. A solution may be spurious, so a rule is called "broken" only after the engine has replayed the
// counterexample. Everything else is "unknown".
//
// Any change must keep every real run a solution. The tests in `prove/soundness*` check that against brute force.

export { changesBetweenDrafts } from './diff/changes.ts';
export { createProver, type Prover, type ProverOptions } from './prover.ts';
export { SolverFault } from './thread/solver-thread.ts';
