import { isJsonObject, type Json, type JsonObject } from '@interlock/shared';
import { Fragment, type ReactNode, useState } from 'react';
import { plain } from '../words.ts';

/** A longer list shows only this many items until the user asks for the rest. */
const MOST_ITEMS = 50;

/** Shows names and their values in two columns. */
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
  if (!Array.isArray(value)) return <span className="text-xs">{plain(value)}</span>;
  return value.length > MOST_ITEMS ? <LongList items={value} /> : <List items={value} />;
}

function LongList({ items }: { items: Json[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <List items={isWhole ? items : items.slice(0, MOST_ITEMS)} />{' '}
      <button type="button" className="rounded text-muted text-xs underline" onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Show fewer' : `Show all ${plain(items.length)}`}
      </button>
    </>
  );
}

function List({ items }: { items: Json[] }): ReactNode {
  if (!items.some(isJsonObject)) return <span className="text-xs">{plain(items)}</span>;
  return (
    <ol className="flex list-inside list-decimal flex-col gap-0.5 text-xs marker:text-faint">
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
        <li key={index}>{plain(item)}</li>
      ))}
    </ol>
  );
}
