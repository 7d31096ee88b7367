import { isJsonObject, type Json, type JsonObject } from '@interlock/shared';
import { Fragment, type ReactNode } from 'react';
import { plain } from './words.ts';

/** Names and their values in two columns. */
export function Fields({ values }: { values: JsonObject }): ReactNode {
  const entries = Object.entries(values);
  if (entries.length === 0) return null;
  return (
    <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] gap-x-3 gap-y-0.5 text-xs">
      {entries.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="text-muted wrap-anywhere">{name}</dt>
          <dd className="tabular-nums wrap-anywhere">
            <Value value={value} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Value({ value }: { value: Json }): ReactNode {
  if (isJsonObject(value) && Object.keys(value).length > 0) return <Fields values={value} />;
  if (!Array.isArray(value) || !value.some(isJsonObject)) return <span className="text-xs">{plain(value)}</span>;
  return (
    <ol className="flex list-inside list-decimal flex-col gap-0.5 text-xs marker:text-faint">
      {value.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
        <li key={index}>{plain(item)}</li>
      ))}
    </ol>
  );
}
