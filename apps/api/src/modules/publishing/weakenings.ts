import {
  authorsNoteOf,
  canonicalJson,
  describeQuota,
  describeRule,
  describeTool,
  nameOfRule,
  withAuthorsNote,
} from '@interlock/engine';
import {
  type Graph,
  type GraphNode,
  kindOf,
  period,
  type Quota,
  questionOf,
  quoted,
  type Rule,
  readDurationSource,
  referencesOf,
  type SafeguardChange,
  sentenceCase,
  spaced,
  type Tool,
  titleOfNode,
  toolEffectSchema,
} from '@interlock/shared';

export type Change = Pick<SafeguardChange, 'type' | 'message' | 'before' | 'after'>;

/** One property of a safeguard. A change to its `text` is reported, unless `mayWeaken` says that it is harmless. */
interface Aspect<Item> {
  message: string;
  text: (item: Item) => string | undefined;
  mayWeaken?: (before: Item, after: Item) => boolean;
}

function aspectChanges<Item>(subject: string, aspects: Aspect<Item>[], was: Item, is: Item): Change[] {
  return aspects.flatMap(({ message, text, mayWeaken }): Change[] => {
    const [before, after] = [text(was) || 'none', text(is) || 'none'];
    if (before === after || mayWeaken?.(was, is) === false) return [];
    return [{ type: 'changed', message: `${subject} ${message}.`, before, after }];
  });
}

const listed = (names: string | string[] = []): string => [names].flat().toSorted().join(', ');
const titleOf = (node?: GraphNode): string => (node ? quoted(titleOfNode(node)) : '');
const lacksAny = (list: string[], wanted: string[]): boolean => wanted.some((name) => !list.includes(name));

/** A rule with the graph whose nodes and fields it names. */
export interface RuleInGraph {
  rule: Rule;
  graph: Graph;
}

const sentenceOf = ({ rule, graph }: RuleInGraph): string => describeRule(rule, graph);

/** Writes out what a rule checks. It uses node ids instead of labels, so that relabelling a node is not a change. */
function ruleText({ rule: { at, when = 'true', require } }: RuleInGraph): string {
  const place = at.end ? 'At the end' : at.tool ? `Before calling ${listed(at.tool)}` : `At ${listed(at.node)}`;
  return `${place}${when === 'true' ? '' : `, when ${when}`}: ${require}`;
}

function checkChanges(was: RuleInGraph, is: RuleInGraph): Change[] {
  if (ruleText(was) === ruleText(is)) return [];
  // Different rules can have the same sentence, as when two nodes swap labels. Only the expressions then show the edit.
  const show = sentenceOf(was) === sentenceOf(is) ? ruleText : sentenceOf;
  return [{ type: 'changed', message: 'A rule checks something else.', before: show(was), after: show(is) }];
}

const NOTE: Aspect<Rule> = { message: 'has another author’s note', text: authorsNoteOf };

export function ruleChanges(was?: RuleInGraph, is?: RuleInGraph): Change[] {
  if (was && is)
    return [
      ...checkChanges(was, is),
      ...aspectChanges(sentenceCase(nameOfRule(is.rule, is.graph)), [NOTE], was.rule, is.rule),
    ];
  if (was) return [{ type: 'removed', message: withAuthorsNote('A rule is gone.', was.rule), before: sentenceOf(was) }];
  return is ? [{ type: 'added', message: withAuthorsNote('A rule is new.', is.rule), after: sentenceOf(is) }] : [];
}

interface QuotaInGraph {
  quota: Quota;
  graph: Graph;
}

/** Says how a quota may now let more through, as clauses. */
function looseningsOf(before: Quota, after: Quota): string[] {
  // A quota of one run counts all of that run however long it takes, and one with a window counts other runs too.
  const isAsLong = after.windowMs === before.windowMs || (after.windowMs ?? 0) >= (before.windowMs ?? Infinity);
  return [
    after.max > before.max && 'allows more',
    !isAsLong &&
      (before.windowMs && after.windowMs
        ? 'has a shorter window'
        : after.windowMs
          ? 'now forgets calls after its window'
          : 'no longer counts other runs'),
    lacksAny(after.tools, before.tools) && 'counts fewer tools',
    after.amount !== before.amount && 'adds up something else',
    after.by !== undefined && after.by !== before.by && 'is divided into other counts',
  ].filter((clause) => clause !== false);
}

export function quotaChanges(was: QuotaInGraph | undefined, is: QuotaInGraph | undefined, name: string): Change[] {
  const subject = `The quota ${quoted(spaced(name))}`;
  const [before, after] = [was, is].map((one) => one && describeQuota(one.quota, one.graph));
  if (!was) return [{ type: 'added', message: `${subject} is new.`, after }];
  if (!is) return [{ type: 'removed', message: `${subject} is gone.`, before }];
  const loosenings = looseningsOf(was.quota, is.quota);
  if (loosenings.length === 0) return [];
  return [{ type: 'changed', message: `${subject} ${loosenings.join(', and ')}.`, before, after }];
}

const severity = ({ effect }: Tool): number => toolEffectSchema.options.indexOf(effect);
const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

type Requirement = Tool['requires'][number];

const isAsStrict = (is: Requirement, was: Requirement): boolean =>
  is.tool === was.tool &&
  !lacksAny(is.same, was.same) &&
  is.where === (was.where ?? is.where) &&
  (is.withinMs ?? Infinity) <= (was.withinMs ?? Infinity);

const dropsRequirement = (before: Tool, after: Tool): boolean =>
  before.requires.some((was) => !after.requires.some((is) => isAsStrict(is, was)));

function requirementText({ tool, same, where, withinMs }: Requirement): string {
  const terms = [
    same.length && `same ${listed(same)}`,
    where && `where ${where}`,
    withinMs && `within ${period(withinMs)}`,
  ];
  return terms.some(Boolean) ? `${tool} (${terms.filter(Boolean).join('; ')})` : tool;
}

const undoText = ({ undo }: Tool): string | undefined => undo && `${undo.tool} ${canonicalJson(undo.args)}`;

const toolAspects = (name: string): Aspect<Tool>[] => [
  {
    message: 'is declared less dangerous',
    text: ({ effect }) => effect,
    mayWeaken: (before, after) => severity(after) < severity(before),
  },
  {
    message: 'goes without approval in other cases',
    text: ({ approvalWaivedWhen }) => approvalWaivedWhen,
    mayWeaken: (_, after) => after.approvalWaivedWhen !== undefined,
  },
  {
    message: 'requires less before it',
    text: ({ requires }) => listed(requires.map(requirementText)),
    mayWeaken: dropsRequirement,
  },
  {
    message: 'may be sent longer after its rules were checked',
    text: ({ sendWithinMs }) => (sendWithinMs === undefined ? 'at any time' : `within ${period(sendWithinMs)}`),
    mayWeaken: (before, after) => (after.sendWithinMs ?? Infinity) > (before.sendWithinMs ?? Infinity),
  },
  {
    message: 'is no longer undone',
    text: undoText,
    mayWeaken: (_, after) => after.undo === undefined,
  },
  {
    message: 'is undone in another way',
    text: undoText,
    mayWeaken: (before, after) => before.undo !== undefined && after.undo !== undefined,
  },
  {
    // No rule or approval sees an undo, so a new one is a call that nothing guards.
    message: 'now has an undo, which no rule or approval sees',
    text: undoText,
    mayWeaken: (before) => before.undo === undefined,
  },
  {
    message: 'has its effect looked up differently',
    text: ({ verify }) => verify && `${verify.tool} ${canonicalJson(verify.args)}${verify.always ? ', always' : ''}`,
    mayWeaken: (before) => before.verify !== undefined,
  },
  { message: 'makes its idempotency key from other arguments', text: ({ keyFrom }) => listed(keyFrom) },
  {
    message: 'may now be repeated after a timeout',
    text: ({ idempotent }) => `safe to repeat: ${yesOrNo(idempotent)}`,
    mayWeaken: (_, after) => after.idempotent && after.effect !== 'read',
  },
  {
    message: 'is trusted to remember a key for longer',
    text: ({ idempotentForMs }) => `${idempotentForMs.toLocaleString('en-US')} ms`,
    mayWeaken: (before, after) => after.idempotent && after.idempotentForMs > before.idempotentForMs,
  },
  {
    message: 'may now run in parallel',
    text: ({ concurrencySafe }) => `runs in parallel: ${yesOrNo(concurrencySafe)}`,
    mayWeaken: (_, after) => after.concurrencySafe && after.effect !== 'read',
  },
  { message: 'calls something else', text: ({ connection, operation = name }) => `${connection}: ${operation}` },
  {
    message: 'accepts other arguments',
    text: ({ input }) => canonicalJson(input),
    mayWeaken: (before) => before.effect !== 'read',
  },
];

function toolText({ effect, approvalWaivedWhen, requires }: Tool): string {
  const waiver = approvalWaivedWhen ? `; no approval when ${approvalWaivedWhen}` : '';
  return `${effect}${waiver}${requires.length > 0 ? `; requires ${listed(requires.map(({ tool }) => tool))}` : ''}`;
}

export function toolChanges(before: Tool | undefined, after: Tool | undefined, name: string): Change[] {
  if (before && after) return aspectChanges(`The tool ${describeTool(name)}`, toolAspects(name), before, after);
  if (before && (before.effect !== 'read' || before.requires.length > 0)) {
    return [
      {
        type: 'removed',
        message: `The tool ${describeTool(name)} is gone, with its built-in rules.`,
        before: toolText(before),
      },
    ];
  }
  if (!after || after.effect === 'read') return [];
  return [
    { type: 'added', message: `The tool ${describeTool(name)} is new, and has an effect.`, after: toolText(after) },
  ];
}

interface Approval {
  role?: string;
  quorum: number;
  notBy: string[];
  authorizes: string[];
  seen: string[];
}

function approvalOf(node?: GraphNode): Approval | undefined {
  if (!node) return undefined;
  const question = questionOf(node);
  if (question) return { ...question, seen: [...question.shows, ...question.edits] };
  // A node whose model chooses its calls asks for their approval itself.
  if (kindOf(node).calls !== 'by-model') return undefined;
  return { role: referencesOf(node, 'role')[0], quorum: 1, notBy: [], authorizes: [], seen: [] };
}

const guards = ({ role, quorum, notBy, authorizes }: Approval): boolean =>
  Boolean(role || quorum > 1 || notBy.length || authorizes.length);

const approvalText = ({ role, authorizes }: Approval): string =>
  `${role ? `role ${role}` : 'no role'}${authorizes.length > 0 ? `; authorizes ${listed(authorizes)}` : ''}`;

const APPROVAL: Aspect<Approval>[] = [
  { message: 'is open to other people', text: ({ role }) => role, mayWeaken: ({ role }) => role !== undefined },
  {
    message: 'needs fewer people',
    text: ({ quorum }) => (quorum === 1 ? '1 person' : `${quorum} people`),
    mayWeaken: (before, after) => after.quorum < before.quorum,
  },
  {
    message: 'keeps out fewer of those who answered before',
    text: ({ notBy }) => listed(notBy),
    mayWeaken: (before, after) => lacksAny(after.notBy, before.notBy),
  },
  {
    message: 'authorizes more tools',
    text: ({ authorizes }) => listed(authorizes),
    mayWeaken: (before, after) => lacksAny(before.authorizes, after.authorizes),
  },
  {
    message: 'shows less',
    text: ({ seen }) => listed(seen),
    mayWeaken: (before, after) => guards(before) && lacksAny(after.seen, before.seen),
  },
];

export function approvalChanges(was?: GraphNode, is?: GraphNode): Change[] {
  const [before, after] = [approvalOf(was), approvalOf(is)];
  if (before && after) return aspectChanges(`The approval at ${titleOf(is ?? was)}`, APPROVAL, before, after);
  if (before && guards(before)) {
    return [
      { type: 'removed', message: `The approval at ${titleOf(is ?? was)} is gone.`, before: approvalText(before) },
    ];
  }
  if (!after || !guards(after)) return [];
  return [{ type: 'added', message: `The approval at ${titleOf(is ?? was)} is new.`, after: approvalText(after) }];
}

/** How long a delay takes. `ms` is known only if that is a constant. */
function waitOf(node?: GraphNode): { text: string; ms?: number } | undefined {
  if (node?.kind !== 'delay') return undefined;
  const ms = readDurationSource(node.for ?? '');
  return { ms, text: ms === undefined ? (node.for ?? `until ${node.until}`) : period(ms) };
}

export function delayChanges(was?: GraphNode, is?: GraphNode): Change[] {
  const [before, after] = [waitOf(was), waitOf(is)];
  if (!before) return [];
  if (!after) return [{ type: 'removed', message: `The delay ${titleOf(was)} is gone.`, before: before.text }];
  const gain = before.ms === undefined || after.ms === undefined ? undefined : after.ms - before.ms;
  if (before.text === after.text || (gain !== undefined && gain >= 0)) return [];
  const message = `The delay ${titleOf(is)} ${gain === undefined ? 'may be shorter' : 'is shorter'}.`;
  return [{ type: 'changed', message, before: before.text, after: after.text }];
}

/** What a node declares to keep a run with an irreversible call from ending `unknown`. Most nodes declare nothing. */
interface EffectClaims {
  settles: string[];
  /** The tool whose `ok` settles those calls. Without one, a person's approval settles them. */
  by?: string;
  /** The outcome that an end node keeps after an irreversible call. */
  keeps?: string;
}

function effectClaimsOf(node?: GraphNode): EffectClaims {
  if (!node) return { settles: [] };
  return {
    settles: referencesOf(node, 'tool', 'settle'),
    by: referencesOf(node, 'tool', 'call')[0],
    keeps: 'afterEffects' in node && node.afterEffects ? node.outcome : undefined,
  };
}

const EFFECT_CLAIMS: Aspect<EffectClaims>[] = [
  {
    message: 'now settles calls that are in doubt',
    text: ({ settles, by = 'an approval' }) => (settles.length > 0 ? `${listed(settles)}, by ${by}` : undefined),
    mayWeaken: (before, after) =>
      lacksAny(before.settles, after.settles) || (after.settles.length > 0 && after.by !== before.by),
  },
  {
    message: 'now keeps its outcome after an irreversible call',
    text: ({ keeps }) => keeps && `ends as ${spaced(keeps)}`,
    mayWeaken: (_, after) => after.keeps !== undefined,
  },
];

export function effectClaimChanges(was?: GraphNode, is?: GraphNode): Change[] {
  return aspectChanges(`The node ${titleOf(is ?? was)}`, EFFECT_CLAIMS, effectClaimsOf(was), effectClaimsOf(is));
}
