import './table.css';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { Pages } from './use-pages.ts';

interface TableProps {
  label: string;
  columns: string[];
  /** The table's `<tr>` elements. */
  children: ReactNode;
}

export function Table({ label, columns, children }: TableProps): ReactNode {
  return (
    <div className="listing">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface PagedTableProps<Item> extends Omit<TableProps, 'children'> {
  pages: Pages<Item>;
  row: (item: Item) => ReactNode;
  /** What to show in place of the table when it has no rows. */
  empty: ReactNode;
}

/** A table that shows the newest items first, and loads older ones on request. */
export function PagedTable<Item>({
  pages: { items, error, showMore },
  row,
  empty,
  ...table
}: PagedTableProps<Item>): ReactNode {
  return (
    <div className="stacks flex flex-col gap-3">
      {items?.length === 0 && <div className="listing">{empty}</div>}
      {items && items.length > 0 && <Table {...table}>{items.map(row)}</Table>}
      {error && <Notice tone="danger">{error.message}</Notice>}
      {showMore && (
        <Button className="self-start print:hidden" onClick={showMore}>
          Show older
        </Button>
      )}
    </div>
  );
}

const FULL = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** Shows a time to the second, in the user's time zone. */
export function Time({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} className="whitespace-nowrap tabular-nums">
      {FULL.format(at)}
    </time>
  );
}
