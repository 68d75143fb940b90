import './phases.css';
import { use, useState, type ReactElement } from 'react';
import { text, type Decision, type Prompt } from '../../../engine';
import { ROUNDS, type Action, type MedievalSetting } from '../rules/game';
import { SessionContext, useTable, type Showing } from '../../../app/panels';

const PHASES = ['fire', 'charge', 'move', 'melee'];

/** The next man who can act, after the one picked. */
function nextMan({ choices, prompt }: Decision): Decision['choices'][number] | undefined {
  const others = choices.filter(({ action }) => (action as Action).kind === 'select');
  return others.find(({ action }) => (action as Action).piece! > (prompt.selected?.[0] ?? -1)) ?? others[0];
}

/** A question that interrupts a phase, such as a recoil, names none, and so leaves the last one standing. */
function usePhase(prompt: Prompt | undefined, turn: number): unknown {
  const [last, setLast] = useState<{ phase: unknown; turn: number }>();
  const phase = prompt?.text.values?.phase;
  if (phase !== undefined && (phase !== last?.phase || turn !== last.turn)) setLast({ phase, turn });
  return phase ?? (turn === last?.turn && prompt?.text.key !== 'ask.first' ? last.phase : undefined);
}

/** Where the battle stands: the round, the phase, and a way to step through the men who can act. */
export function Phases({ board, deciding }: Showing): ReactElement {
  const { say, setting } = useTable();
  const { rounds = ROUNDS } = (setting as unknown as MedievalSetting).scenario;
  const session = use(SessionContext);
  // The computer's decisions are not handed to a panel, but its phase is worth following too.
  const prompt = session?.store.getState().decision?.prompt;
  // The initiative is asked between rounds, before the turn has changed.
  const round = Math.max(1, Math.ceil((board.turn.number + (prompt?.text.key === 'ask.first' ? 1 : 0)) / 2));
  const now = usePhase(prompt, board.turn.number);
  const next = deciding && nextMan(deciding.decision);
  return (
    <section className="panel phases" aria-label={say(text('panel.phases'))}>
      <b>{say(text('panel.round', { round, rounds }))}</b>
      {prompt && (
        <>
          <ol>
            {PHASES.map((phase) => (
              <li key={phase} aria-current={phase === now ? 'step' : undefined}>
                {say(text(`panel.${phase}`))}
              </li>
            ))}
          </ol>
          <button data-repeats disabled={!next} onClick={() => next && deciding?.choose(next)}>
            {say(text('panel.next'))}
          </button>
        </>
      )}
    </section>
  );
}
