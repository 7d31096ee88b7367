/** A graph that is ready to run. */
export interface Workload<Input> {
  /** Runs it to its end, and gives its result. */
  run(input: Input): Promise<unknown>;
  close(): Promise<void>;
}

/** Where runs are kept. */
export interface Keeping {
  /** With a `file`, every step is on disk before the next begins. */
  file?: string;
  /** Without a `file`, how many ended runs Interlock keeps, in place of its default. The peer keeps none. */
  keepEnded?: number;
}

/** What Interlock and its peer each provide. */
export interface Side {
  transfer(keeping: Keeping): Promise<Workload<{ message: string }>>;
  chain(size: number, keeping: Keeping): Promise<Workload<{ count: number }>>;
  fanOut(size: number, keeping: Keeping): Promise<Workload<{ items: number[] }>>;
}

/** The first input is the one that is timed. The others are declined: one for its amount, one as fraud. */
export const TRANSFERS = ['Send 500 to priya', 'Send 200000 to priya', 'Send 500 to mallory'];
