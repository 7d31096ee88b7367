// Words where in a graph a diagnostic is.

import {
  capitalised,
  type Diagnostic,
  type DiagnosticCode,
  diagnostic,
  type Place,
  quoted,
  spaced,
  titleOfSubgraph,
} from '@interlock/shared';

/** The keys of the format that do not read as words. An empty text is for a key that adds nothing to the one before. */
const SETTINGS = new Map(
  Object.entries({
    afterEffects: 'ending after an irreversible call',
    approvalWaivedWhen: 'when it needs no approval',
    args: 'arguments',
    as: 'field for each item',
    assign: 'writes',
    at: 'where it is checked',
    authorizes: 'calls that it approves',
    afterMs: 'when it arrives',
    backoffMs: 'pause between attempts',
    bind: 'fixed arguments',
    cancelAfterMs: 'when it is cancelled',
    concurrencySafe: 'running in parallel',
    downMs: 'outage',
    emptyWhen: 'when it counts as empty',
    enum: 'choices',
    for: 'how long',
    graph: 'subgraph',
    id: 'name',
    idempotent: 'safe to repeat',
    idempotentForMs: 'how long a key is remembered',
    input: 'arguments',
    interlock: 'format version',
    keyFrom: 'what makes a request the same',
    limits: '',
    max: 'most rounds',
    maxConcurrent: 'most at once',
    maxItems: 'most items',
    maxLength: 'most characters',
    maxSteps: 'most steps in a run',
    maxTools: 'most tools offered',
    minItems: 'least items',
    minLength: 'least characters',
    ms: 'most time',
    notBy: 'who may not answer',
    offTopicTests: 'test utterances',
    quorum: 'people who must approve',
    remindEveryMs: 'time between reminders',
    require: 'requirement',
    requires: 'earlier calls',
    resetBy: 'when it starts counting again',
    retry: '',
    same: 'what must be the same',
    save: 'saving the result',
    sendWithinMs: 'time to send it in',
    settles: 'calls that it settles',
    startAt: 'start time',
    state: 'fields',
    threshold: 'least confidence',
    timeoutMs: 'time limit',
    until: 'time',
    used: 'quotas already used',
    verify: 'look-up',
    when: 'condition',
    where: 'condition',
    windowMs: 'window',
    withinMs: 'greatest age',
    writeOnly: 'secret',
  }),
);

/** These keys mean something else in a quota than in a node or a reply. */
const QUOTA_SETTINGS = new Map(Object.entries({ max: 'limit', by: 'what it is counted for' }));

/** What one entry of a map or a list is called. The entries of other lists are not told apart. */
const ENTRIES = new Map(
  Object.entries({
    args: 'argument',
    assign: 'value for',
    bind: 'argument',
    branches: 'branch',
    cases: 'case',
    choices: 'answer',
    claims: 'claim',
    edges: 'edge',
    events: 'event',
    intents: 'intent',
    layout: 'position of',
    nodes: 'node',
    notes: 'note',
    output: 'output',
    properties: 'part',
    quotas: 'quota',
    replies: 'replies of',
    requires: 'earlier call',
    rules: 'rule',
    save: 'value for',
    scenarios: 'scenario',
    subgraphs: 'subgraph',
    tools: 'tool',
    used: 'used of the quota',
  }),
);

/** Words a path of keys, as in `argument “amount”` or `case 2, condition`. */
export function describeSetting({ path = [], tool, node, quota }: Place): string {
  const words: string[] = [];
  const isQuota = quota !== undefined || path.at(-3) === 'quotas';
  for (let index = 0; index < path.length; index++) {
    const [key, next] = [path[index], path[index + 1]];
    if (typeof key !== 'string') continue;
    // A tool's `output` is the schema of its result, while an end's is a map of values.
    const isResult = key === 'output' && index === 0 && tool !== undefined && node === undefined;
    const entry = isResult || next === undefined ? undefined : ENTRIES.get(key);
    if (entry) index++;
    if (entry) words.push(`${entry} ${typeof next === 'number' ? next + 1 : quoted(spaced(String(next)))}`);
    else words.push(isResult ? 'result' : (isQuota && QUOTA_SETTINGS.get(key)) || (SETTINGS.get(key) ?? spaced(key)));
  }
  return words.filter(Boolean).join(', ');
}

/** What the message of a diagnostic opens with. */
export interface Opening {
  subgraph?: { name: string };
  /** The node, tool, rule or field, in words. */
  part?: string;
  setting?: string;
}

/** Makes a diagnostic whose message says where it is, and then gives `detail`. */
export function diagnosticAt(
  code: DiagnosticCode,
  detail: string,
  place: Place,
  { subgraph, part, setting }: Opening,
): Diagnostic {
  const around = subgraph && `in the subgraph ${quoted(titleOfSubgraph(place.subgraph?.at(-1) ?? '', subgraph))}`;
  const where = [around, part, setting].filter(Boolean).join(', ');
  if (where === '') return diagnostic(code, detail, place);
  return diagnostic(code, `${capitalised(where)}: ${detail}`, { ...place, detail, ...(setting && { setting }) });
}
