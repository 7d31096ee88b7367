import {
  type AuditEntry,
  isJsonObject,
  type Json,
  type JsonObject,
  type OpenInterrupt,
  type ValueSchema,
} from '@interlock/shared';
import { withMoney } from '../../common/digits.ts';
import { duration, plain, plainFields, sentenceCase } from '../../common/words.ts';
import type { Option } from '../../ui/Select.tsx';

interface EntryDescription {
  summary: string;
  details?: string;
}

type Describer = (detail: JsonObject, entry: AuditEntry) => [summary: string, ...details: unknown[]];

const quoted = (text: unknown): unknown => text && `“${text}”`;

const fields = (label: string, value?: Json): unknown =>
  isJsonObject(value) && Object.keys(value).length > 0 && `${label} ${plainFields(value)}`;
const listed = (label: string, value?: Json): unknown =>
  Array.isArray(value) && value.length > 0 && `${label} ${plain(value)}`;

const fieldsOfAnswer = (answers?: Json, port?: Json): ValueSchema['properties'] =>
  (answers as OpenInterrupt['answers'] | undefined)?.[String(port)]?.properties;

const answered: Describer = ({ port, question, role, tool, reply, shows, amounts, answers, value, message }) => [
  `${reply && port === 'approved' ? 'Answered' : port === 'approved' || port === 'rejected' ? sentenceCase(port) : `Chose ${port} for`} “${question}”`,
  role && `As ${role}`,
  tool && `A call of ${tool}`,
  fields('Shown', isJsonObject(shows) && isJsonObject(amounts) ? { ...shows, ...amounts } : shows),
  fields('Gave', isJsonObject(value) ? withMoney(value, fieldsOfAnswer(answers, port)) : value),
  quoted(message),
];

const aboutAccount =
  (verb: string): Describer =>
  ({ name, email, roles, given, taken, was }) => [
    `${verb} ${name}`,
    email,
    was && `Was ${was}`,
    listed('Roles:', roles),
    listed('Given:', given),
    listed('Taken:', taken),
  ];

const aboutSchedule =
  (verb: string): Describer =>
  ({ cron, timeZone, input }) => [`${verb} the schedule ${cron}`, timeZone, fields('With', input)];

/** For each action, its label in the filter and a function that describes an entry. Empty details are left out. */
const DESCRIBERS = new Map<string, [label: string, describe: Describer]>([
  ['interrupt.answered', ['Answers', answered]],
  [
    'interrupt.refused',
    [
      'Refused answers',
      ({ question, reason }) => [`Was not allowed to answer ${quoted(question) ?? 'a question'}`, reason],
    ],
  ],
  [
    'version.published',
    [
      'Publications',
      ({ revision, note, replaced }, { version }) => [
        `Published version ${version}`,
        `From revision ${revision}`,
        replaced && `in place of version ${replaced}`,
        quoted(note),
      ],
    ],
  ],
  ['rule.overridden', ['Overrides', ({ rule, reason }) => [`Overrode the unproved rule ${rule}`, quoted(reason)]]],
  [
    'revision.signed_off',
    [
      'Sign-offs',
      ({ revision, fingerprint, note, byAuthor }) => [
        `Signed off revision ${revision}${byAuthor ? ', as an author' : ''}`,
        `Fingerprint ${plain(fingerprint).slice(0, 12)}`,
        quoted(note),
      ],
    ],
  ],
  [
    'version.reinstated',
    [
      'Changes of the live version',
      ({ replaced, reason }, { version }) => [
        `Made version ${version} live again`,
        `In place of version ${replaced}`,
        quoted(reason),
      ],
    ],
  ],
  ['graph.deleted', ['Deleted graphs', ({ name }) => [`Deleted the graph “${name}”`]]],
  ['delay.skipped', ['Skipped delays', ({ ms }) => [`Skipped ${duration(Number(ms))} of a sandbox run’s delay`]]],
  [
    'run.settled',
    [
      'Settled runs',
      ({ outcome, note }) => [`Settled an unknown run: ${plain(outcome).replaceAll('_', ' ')}`, quoted(note)],
    ],
  ],
  [
    'run.moved',
    [
      'Moved runs',
      ({ from, changes, reason }, { version }) => [
        `Moved a run from version ${from} to version ${version}`,
        ...(Array.isArray(changes) ? changes : []),
        quoted(reason),
      ],
    ],
  ],
  ['schedule.set', ['Schedules set', aboutSchedule('Set')]],
  ['schedule.changed', ['Schedules changed', aboutSchedule('Changed')]],
  ['schedule.paused', ['Schedules paused', aboutSchedule('Paused')]],
  ['schedule.resumed', ['Schedules resumed', aboutSchedule('Resumed')]],
  ['schedule.deleted', ['Schedules deleted', aboutSchedule('Deleted')]],
  ['person.added', ['People added', aboutAccount('Added')]],
  ['person.renamed', ['People renamed', aboutAccount('Renamed')]],
  ['person.disabled', ['People disabled', aboutAccount('Disabled')]],
  ['person.enabled', ['People enabled', aboutAccount('Enabled')]],
  ['roles.changed', ['Changes of roles', aboutAccount('Changed the roles of')]],
  ['password.changed', ['Changes of password', aboutAccount('Changed the password of')]],
  ['key.made', ['API keys made', aboutAccount('Made the API key')]],
  ['key.revoked', ['API keys revoked', aboutAccount('Revoked the API key')]],
]);

export const ACTIONS: Option[] = [...DESCRIBERS].map(([value, [label]]) => ({ value, label }));

/** Describes an audit entry. An action that this editor does not know is shown as it was recorded. */
export function describeEntry(entry: AuditEntry): EntryDescription {
  const { action, detail } = entry;
  const [summary, ...details] = DESCRIBERS.get(action)?.[1](detail, entry) ?? [
    sentenceCase(action.replace('.', ' ')),
    plainFields(detail),
  ];
  return { summary, details: details.filter(Boolean).join(' · ') };
}
