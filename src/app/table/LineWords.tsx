import type { ReactElement } from 'react';
import { countsRounds } from '../../engine/rules/rounds';
import { NOBODY } from '../../engine/state/board';
import type { LogLine } from '../../engine/text/log';
import { text } from '../../engine/text/text';
import { useTable } from './table';
import { Words } from './Words';

/** A line of the log. A side's turn is headed by its `round` in a battle whose top bar counts those. */
export function LineWords({ line, round }: { line: LogLine; round: number | undefined }): ReactElement {
  const { scenario } = useTable().known;
  const { event } = line;
  if (event.kind !== 'turn' || event.side === NOBODY || !round || !countsRounds(scenario))
    return <Words text={line.text} />;
  return (
    <>
      <Words text={text('log.round', { number: round })} />: <Words text={{ side: event.side }} />
    </>
  );
}
