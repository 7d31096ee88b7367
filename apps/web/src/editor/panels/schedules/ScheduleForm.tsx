import { compile } from '@interlock/engine';
import type { JsonObject, Schedule, Timing, VersionSummary } from '@interlock/shared';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { getRevision } from '../../../api/graphs.ts';
import { addSchedule, previewSchedule, replaceSchedule, SCHEDULES_KEY } from '../../../api/schedules.ts';
import { FieldInputs, pickFields } from '../../../common/runs/FieldInputs.tsx';
import { Field } from '../../../ui/Field.tsx';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { zonedTime } from './zoned-time.ts';

const COMMON = {
  '0 * * * *': 'Hourly',
  '0 9 * * *': 'Daily',
  '0 9 * * 1-5': 'Weekdays',
  '0 9 * * 1': 'Mondays',
  '0 9 1 * *': 'Monthly',
};

interface ScheduleFormProps {
  live: VersionSummary;
  /** The schedule to change. Without one, the form adds a schedule. */
  schedule?: Schedule;
  onClose: () => void;
}

export function ScheduleForm({ live, schedule, onClose }: ScheduleFormProps): ReactNode {
  const { graphId, revision, version } = live;
  const client = useQueryClient();
  const zones = useId();
  const [cron, setCron] = useState(schedule?.cron ?? '0 9 * * 1-5');
  const [timeZone, setTimeZone] = useState(schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [values, setValues] = useState<JsonObject>(schedule?.input ?? {});
  const { data: inputs, error } = useQuery({
    queryKey: ['inputs', graphId, revision],
    queryFn: async () => {
      const root = compile((await getRevision(graphId, revision)).document).plan?.root;
      return root?.graph.inputs.flatMap((name) => root.fields.get(name) ?? []) ?? [];
    },
    staleTime: Infinity,
  });
  const schemas = Object.fromEntries(
    inputs?.flatMap(({ name, schema, secret }) => (secret ? [] : [[name, schema]])) ?? [],
  );
  const secrets = inputs?.filter(({ secret }) => secret).map(({ name, schema }) => schema.title ?? name) ?? [];

  async function save(): Promise<void> {
    if (!inputs) throw new Error(`The inputs of version ${version} have not loaded yet.`);
    const request = { cron, timeZone, input: pickFields(values, schemas) };
    await (schedule ? replaceSchedule(schedule.id, request) : addSchedule(graphId, request));
    await client.invalidateQueries({ queryKey: [SCHEDULES_KEY] });
  }

  return (
    <FormDialog
      title={schedule ? 'Change the schedule' : 'Add a schedule'}
      description={`It starts whichever version is live, which is now version ${version}. You count as the starter of its runs.`}
      action="Save schedule"
      onSubmit={save}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Cron expression" hint="Minute, hour, day, month, weekday">
          <TextInput mono value={cron} onChange={setCron} />
        </Field>
        <Field label="Time zone">
          <TextInput list={zones} value={timeZone} onChange={setTimeZone} />
        </Field>
      </div>
      <datalist id={zones}>
        {[...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      <fieldset aria-label="Common schedules" className="flex flex-wrap gap-1">
        {Object.entries(COMMON).map(([expression, label]) => (
          <button
            key={label}
            type="button"
            aria-pressed={expression === cron}
            onClick={() => setCron(expression)}
            className="h-6 rounded-full border px-2 text-muted text-xs hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {label}
          </button>
        ))}
      </fieldset>
      <NextTimes cron={cron} timeZone={timeZone} />
      <FieldInputs
        schemas={schemas}
        values={values}
        onChange={setValues}
        placeholderOf={(name) => (schemas[name]?.default === undefined ? '' : 'Its default')}
      />
      {secrets.length > 0 && (
        <Notice tone="warn">A schedule stores no secret, so it cannot give {secrets.join(', ')}.</Notice>
      )}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </FormDialog>
  );
}

function NextTimes(timing: Timing): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['schedule times', timing],
    queryFn: async () =>
      (await previewSchedule(timing)).next.map((at) => ({ at, text: zonedTime(at, timing.timeZone.trim()) })),
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
  });
  return (
    <section aria-label="Next runs" aria-live="polite" className="min-h-30 rounded-md bg-sunken px-2.5 py-2 text-xs">
      <h3 className="mb-1 font-medium text-muted">Next runs</h3>
      {error ? (
        <p className="text-danger wrap-anywhere">{error.message}</p>
      ) : (
        <ol className="tabular-nums">
          {data?.map(({ at, text }) => (
            <li key={at}>{text}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
