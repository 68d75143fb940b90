import { useState, type ReactElement } from 'react';
import { NOBODY, same, type Choice, type Game } from '../../engine';
import type { View } from '../../host/seat';
import { notify } from '../common/Notices';
import { Glyph } from '../common/Tool';
import { Tooltip } from '../common/Tooltip';
import { UNPICKED } from '../play/picker';
import { useSession, type Session } from '../play/session';
import { t } from '../words';
import type { Problem } from './think';

/** In milliseconds. A player who takes the hint sooner is not kept waiting for a reason that he would not read. */
const BEFORE_REASON = 400;

async function giveReason(
  { store, thinker, picker }: Session,
  problem: Problem,
  choices: readonly Choice[],
  best: number,
): Promise<void> {
  const { armed } = store.getState();
  const stillShown = (): boolean => store.getState().hinted !== undefined && store.getState().armed === armed;
  await new Promise((resolve) => setTimeout(resolve, BEFORE_REASON));
  const found = stillShown() && (await thinker.ask((jobs) => jobs.explain(problem, best)).catch(() => undefined));
  if (found && stillShown()) picker.set({ hinted: { other: choices[found.other]!.label, reason: found.reason } });
}

/** Asks what the computer would do in the decider's place, knowing only what they know. */
export function HintButton(): ReactElement {
  const { session, view, decision, awaited, viewer, plan } = useSession();
  const [asked, setAsked] = useState<View>();
  const idle = !decision || decision.choices.length === 0 || awaited !== undefined;
  const ask = async (): Promise<void> => {
    if (idle || asked === view) return;
    // With the hand face down, a hint would either overlook a card or give it away.
    if (decision.prompt.reaction && viewer === NOBODY) return session.picker.set({ ...UNPICKED, withheld: true });
    setAsked(view);
    try {
      const { side, choices } = plan.drafting ? decision : view.decision!;
      const { state } = (plan.drafting && decision.choices[0]!.early) || view;
      const hint = choices.map(({ action }) => action as Game['action']);
      const problem = { level: 'medium', side, view: state, seed: view.revision, hint } as const;
      const best = await session.thinker.choose(problem);
      const place = choices.findIndex(({ action }) => same(action, best));
      session.picker.suggest(choices[place]!);
      if (choices.length > 1) void giveReason(session, problem, choices, place);
    } catch {
      if (session.store.getState().view === view) notify({ topic: 'computer', text: t('hint.failed') });
    }
    setAsked((latest) => (latest === view ? undefined : latest));
  };
  return (
    <Tooltip text={t('hint.about')}>
      <button className="quiet" aria-disabled={idle} aria-busy={asked === view} onClick={() => void ask()}>
        <Glyph name="hint" />
        <span>{t('hint')}</span>
      </button>
    </Tooltip>
  );
}

/** Stops and starts the computer. Against a person it is needed only once another tab has taken over. */
export function PauseButton(): ReactElement | null {
  const { session, paused, waiting } = useSession();
  if (!waiting || (!paused && !session.computers.every(Boolean))) return null;
  return (
    <button className={paused ? 'main' : ''} onClick={() => session.pause(!paused)}>
      <Glyph name={paused ? 'play' : 'pause'} />
      {t(paused ? 'computer.resume' : 'computer.pause')}
    </button>
  );
}

/** Goes straight to the person's next decision. */
export function SkipButton(): ReactElement | null {
  const { session, paused, view } = useSession();
  if (paused || session.person === undefined || !session.backlog.isComputers(view)) return null;
  return (
    <button onClick={() => session.backlog.skip()}>
      {t('computer.skip')}
      <Glyph name="forward" />
    </button>
  );
}
