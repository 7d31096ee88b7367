import type { Template } from '../expressions/template.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { render } from '../run/rules/evaluate.ts';
import { emit } from '../run/state/context.ts';
import { addToTranscript } from '../run/state/fields.ts';

export const say: Behaviour<'say', { text: Template }> = {
  compile: ({ text }, context) => ({ text: context.template(text, ['text']) }),

  enter(at) {
    const text = render(at, at.node.spec.text);
    addToTranscript(at, 'assistant', text);
    emit(at, { type: 'said', text });
    return { port: 'next' };
  },
};
