import { init } from 'z3-solver';

/** One Z3 context, which takes commands as SMT-LIB text. */
export interface Z3Context {
  /** Throws if Z3 reports an error, because its later answers could not be trusted. */
  send(commands: string): string;
  close(): void;
}

export interface Z3 {
  open(): Z3Context;
  /** The most memory that Z3 has been seen to hold. */
  peakBytes(): number;
}

export async function loadZ3(): Promise<Z3> {
  const { Z3: api, em } = await init();
  let peakBytes = 0;
  return {
    open(): Z3Context {
      const config = api.mk_config();
      const context = api.mk_context(config);
      api.del_config(config);
      return {
        send(commands): string {
          // The call is made directly, because the asynchronous wrapper of `z3-solver` sometimes corrupts its input.
          const answer: string = em.ccall(
            'Z3_eval_smtlib2_string',
            'string',
            ['number', 'string'],
            [context, commands],
          );
          if (answer.includes('(error ')) throw new Error(answer.trim().split('\n')[0]);
          return answer.trim();
        },
        close(): void {
          peakBytes = Math.max(peakBytes, Number(api.get_estimated_alloc_size()));
          api.del_context(context);
        },
      };
    },
    peakBytes: () => peakBytes,
  };
}
