import './staff.css';
import type { ReactElement } from 'react';
import { plateOf } from '../theme/plates';
import { text, type Piece, type Text } from '../../../engine';
import { isLost, isOffTable, pipsOf, postOf, qualityOf } from '../rules/command';
import type { Action } from '../rules/game';
import { generalsOf, is } from '../rules/pieces';
import { roundOf, roundsOf } from '../rules/scenario';
import { inColourOf, useTable, type Showing } from '../../../app/panels';

const PHASES = ['fire', 'orders', 'staff'] as const;

/** What the active side's generals do in Command, and then in Staff. */
const COMMAND = /^(roll\.pips|general\.absent)/;
const STAFF = /^general\.(replaced|returned|stayedAway|notYet|noPost)/;

function phaseOf({ events, deciding }: Showing): (typeof PHASES)[number] {
  const thisTurn = events.slice(events.findLastIndex(({ kind }) => kind === 'turn') + 1);
  const said = thisTurn.map((event) =>
    event.kind === 'cue' ? event.text.key : event.kind === 'roll' ? event.purpose.key : '',
  );
  const placing = deciding?.decision.choices.some(({ action }) => (action as Action).kind === 'place');
  if (placing || said.some((key) => STAFF.test(key))) return 'staff';
  return said.some((key) => COMMAND.test(key)) ? 'orders' : 'fire';
}

function stateOf(general: Piece): Text | undefined {
  if (isLost(general)) return text('zone.lost');
  if (isOffTable(general)) return text('zone.off-table');
  return is(general, 'spurred') ? text('marker.spurred') : undefined;
}

function General({ general, inspect }: { general: Piece; inspect: Showing['inspect'] }): ReactElement {
  const { say } = useTable();
  const count = pipsOf(general);
  const state = stateOf(general);
  return (
    <li>
      <button
        disabled={isLost(general) || !inspect}
        data-lost={isLost(general)}
        onClick={() => inspect?.({ hex: postOf(general), piece: general.id })}
      >
        <svg viewBox="-21 -21 42 42" data-side={general.side} aria-hidden>
          <path d={plateOf(Number(general.props.command))} />
        </svg>
        <b>{say({ piece: general.id })}</b>
        <small data-plain={!state}>{say(state ?? text(`quality.${qualityOf(general)}`))}</small>
        <span className="pips" role="img" aria-label={say(text('pips', { count }))}>
          {Array.from({ length: count }, (_, pip) => (
            <i key={pip} />
          ))}
        </span>
      </button>
    </li>
  );
}

/** The round, the phase, and the active side's generals with the PIPs that they have left. */
export function Staff(showing: Showing): ReactElement {
  const table = useTable();
  const { say, setting } = table;
  const { number, side } = showing.board.turn;
  const phase = phaseOf(showing);
  const rounds = roundsOf(setting.scenario as Parameters<typeof roundsOf>[0]);
  return (
    <section className="panel staff" aria-label={say(text('staff'))} style={inColourOf(table, side)}>
      <header>
        <h3>{say(text('staff.round', { round: Math.max(1, roundOf(number)), rounds }))}</h3>
        <ol>
          {PHASES.map((name) => (
            <li key={name} aria-current={name === phase ? 'step' : undefined}>
              {say(text(`phase.${name}`))}
            </li>
          ))}
        </ol>
      </header>
      <ul>
        {generalsOf(showing, side).map((general) => (
          <General key={general.id} general={general} inspect={showing.inspect} />
        ))}
      </ul>
    </section>
  );
}
