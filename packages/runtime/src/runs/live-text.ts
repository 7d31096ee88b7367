import type { ModelEffect } from '@interlock/engine';
import type { ModelText } from '@interlock/shared';
import { messageOf } from '../errors.ts';

interface Watched {
  listeners: Set<(text: ModelText) => void>;
  /** The text received so far for each request in flight. */
  open: Set<ModelText>;
}

export function emptyText({ node, scope, seq }: ModelEffect): ModelText {
  return { type: 'model.text', node, ...(scope && { scope }), request: seq, offset: 0, text: '' };
}

/** Appends text to a reply, and returns the new piece with its offset. */
export function addPiece(whole: ModelText, text: string): ModelText {
  const piece = { ...whole, offset: whole.text.length, text };
  whole.text += text;
  return piece;
}

/** Passes on what models are writing right now. The text is kept in memory, and only until its reply is complete. */
export class LiveText {
  readonly #runs = new Map<string, Watched>();
  readonly #report: (error: Error) => void;

  constructor(report: (error: Error) => void) {
    this.#report = report;
  }

  /** Passes on the pieces of one reply while `ask` is under way. */
  async relay<Reply>(
    runId: string,
    effect: ModelEffect,
    ask: (show: (text: string) => void) => Promise<Reply>,
  ): Promise<Reply> {
    const run = this.#of(runId);
    const whole = emptyText(effect);
    run.open.add(whole);
    try {
      return await ask((text) => this.show(runId, addPiece(whole, text)));
    } finally {
      run.open.delete(whole);
      this.#forgetIfUnused(runId, run);
    }
  }

  show(runId: string, piece: ModelText): void {
    for (const listener of this.#runs.get(runId)?.listeners ?? []) this.#call(listener, piece);
  }

  /** A listener that joins late is first given what has been written so far. */
  watch(runId: string, listener: (text: ModelText) => void): () => void {
    const run = this.#of(runId);
    run.listeners.add(listener);
    for (const whole of run.open) if (whole.text) this.#call(listener, { ...whole });
    return () => {
      if (run.listeners.delete(listener)) this.#forgetIfUnused(runId, run);
    };
  }

  #of(runId: string): Watched {
    const run = this.#runs.get(runId) ?? { listeners: new Set(), open: new Set() };
    this.#runs.set(runId, run);
    return run;
  }

  #forgetIfUnused(runId: string, { listeners, open }: Watched): void {
    if (listeners.size + open.size === 0) this.#runs.delete(runId);
  }

  #call(listener: (text: ModelText) => void, text: ModelText): void {
    try {
      listener(text);
    } catch (cause) {
      this.#report(new Error(`A listener failed on a model's text: ${messageOf(cause)}`, { cause }));
    }
  }
}
