import type { ReactElement } from 'react';
import type { TableLookup } from '../../engine/state/events';
import { useTable } from './table';
import styles from './LookupTable.module.css';

/** A rule table, with the row, the column or the cell that was read. `brief` leaves out the other rows. */
export function LookupTable({
  table,
  brief,
  untitled,
}: {
  table: TableLookup;
  brief?: boolean;
  untitled?: boolean;
}): ReactElement {
  const { title, columns, rows, row, column } = table;
  const { say } = useTable();
  const read = (y: number, x: number): string | undefined => {
    if (y === row && (x === column || column < 0)) return styles.read;
    return y === row || x === column ? styles.beside : undefined;
  };
  return (
    <div className={styles.lookup}>
      <table>
        <caption className={untitled ? 'unseen' : undefined}>{say(title)}</caption>
        <thead>
          <tr>
            <td />
            {columns.map((heading, x) => (
              <th key={x} scope="col" className={x === column && row < 0 ? styles.read : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], y) => (
            <tr key={y} hidden={brief && row >= 0 && y !== row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, x) => (
                <td key={x} className={read(y, x)} aria-current={read(y, x) === styles.read || undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
