import { Annotation, type BaseCheckpointSaver, END, interrupt, START, StateGraph } from '@langchain/langgraph';
import { tools } from '../tools.ts';

const State = Annotation.Root({
  message: Annotation<string>,
  amount: Annotation<number>,
  beneficiary: Annotation<string>,
  balance: Annotation<number>,
  risk: Annotation<string>,
  payeeKnown: Annotation<boolean>,
  approved: Annotation<boolean>,
  reference: Annotation<string>,
  reply: Annotation<string>,
});
type State = typeof State.State;

export interface Transfer {
  invoke(input: { message: string }, options?: object): Promise<State>;
}

const rupees = new Intl.NumberFormat('en-IN');

const byPayee = ({ payeeKnown }: State): 'execute' | 'sendCode' => (payeeKnown ? 'execute' : 'sendCode');

function byRisk(state: State): 'declined' | 'review' | 'execute' | 'sendCode' {
  if (state.risk === 'fraud') return 'declined';
  return state.risk === 'high' || state.amount >= 50_000 ? 'review' : byPayee(state);
}

/**
 * The transfer template as one writes it for LangGraph.js. Routers are conditional edges and the last node gives the
 * reply, so a plain transfer passes seven nodes, to Interlock's thirteen. It checks no schema and no rule.
 */
export function compileTransfer(checkpointer?: BaseCheckpointSaver): Transfer {
  return new StateGraph(State)
    .addNode('parse', ({ message }) => tools.parse_transfer({ message }))
    .addNode('getBalance', () => tools.check_balance({}))
    .addNode('fraud', ({ amount, beneficiary }) => tools.fraud_score({ amount, beneficiary }))
    .addNode('payee', async ({ beneficiary }) => ({ payeeKnown: (await tools.check_payee({ beneficiary })).known }))
    .addNode('checked', () => ({}))
    .addNode('review', ({ amount, beneficiary }) => ({
      approved: interrupt(`Approve ₹${rupees.format(amount)} to ${beneficiary}?`),
    }))
    .addNode('sendCode', ({ beneficiary }) => tools.send_otp({ beneficiary }))
    .addNode('checkCode', ({ beneficiary }) => tools.verify_otp({ beneficiary, code: interrupt('Enter the code.') }))
    .addNode('execute', ({ amount, beneficiary }) => tools.execute_transfer({ amount, beneficiary }))
    .addNode('confirm', async ({ amount, beneficiary, reference }) => {
      await tools.notify({ text: `Transfer sent. Reference: ${reference}` });
      return { reply: `₹${rupees.format(amount)} sent to ${beneficiary}. Reference: ${reference}.` };
    })
    .addNode('declined', () => ({ reply: 'The transfer was declined.' }))
    .addEdge(START, 'parse')
    .addEdge('parse', 'getBalance')
    .addConditionalEdges('getBalance', ({ amount, balance }) => (amount > balance ? 'declined' : ['fraud', 'payee']))
    .addEdge(['fraud', 'payee'], 'checked')
    .addConditionalEdges('checked', byRisk)
    .addConditionalEdges('review', (state) => (state.approved ? byPayee(state) : 'declined'))
    .addEdge('sendCode', 'checkCode')
    .addEdge('checkCode', 'execute')
    .addEdge('execute', 'confirm')
    .addEdge('confirm', END)
    .addEdge('declined', END)
    .compile({ checkpointer });
}
