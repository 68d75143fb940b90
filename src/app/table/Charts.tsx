import type { ReactElement } from 'react';
import { LookupTable } from './LookupTable';
import { useTable } from './table';

/** The tables that a game keeps at a player's elbow, each folded. */
export function Charts(): ReactElement | null {
  const { look, say } = useTable();
  if (!look.charts?.length) return null;
  return (
    <section className="panel" data-part="charts">
      {look.charts.map((chart, index) => (
        <details key={index}>
          <summary>{say(chart.title)}</summary>
          <LookupTable table={chart} untitled />
        </details>
      ))}
    </section>
  );
}
