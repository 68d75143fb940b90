import type { Choice, Decision, Game, PieceId, Setting } from '../../../engine';
import { pendingOf } from '../../../engine/rules/reduce';
import { after, type Ahead } from './ahead';
import { actorOf, pieceIn } from './offered';

export interface Shot {
  shooter: PieceId;
  choice: Choice;
  /** Where the shooter must first be picked by an action of its own. */
  pick?: Choice;
}

/** Each of those must be tried by the rules. */
const MOST_PICKED = 40;

function shooterOf(choice: Choice, decision: Decision): PieceId | undefined {
  if (!choice.shot) return undefined;
  return choice.leads ? pieceIn(choice.picks[0]) : actorOf(choice, decision);
}

export function shootersIn(decision: Decision | undefined): Set<PieceId> {
  return new Set(decision?.choices.flatMap((choice) => shooterOf(choice, decision) ?? []));
}

function shotsOnOffer(setting: Setting, { state, decision }: Ahead): Shot[] {
  const { choices } = decision!;
  const actions = choices.map(({ action }) => action as Game['action']);
  const { at, step } = pendingOf(setting, state)!;
  const scores = setting.ruleset.value?.scoreChoices?.(at, step, actions) ?? [];
  const ranked = [...choices.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || a - b);
  const best = new Map<PieceId, Shot>();
  for (const choice of ranked.map((index) => choices[index]!)) {
    const shooter = choice.leads ? undefined : shooterOf(choice, decision!);
    if (shooter !== undefined && !best.has(shooter)) best.set(shooter, { shooter, choice });
  }
  return [...best.values()];
}

/** Each shooter's best shot, by the game's own reckoning. The best come first, and then those who must be picked. */
export function* bestShots(setting: Setting, now: Ahead, among?: readonly PieceId[]): Generator<Shot> {
  const counts = (shooter: PieceId | undefined): boolean => shooter !== undefined && (among?.includes(shooter) ?? true);
  yield* shotsOnOffer(setting, now).filter(({ shooter }) => counts(shooter));
  const picks = now.decision!.choices.filter((it) => it.leads && counts(shooterOf(it, now.decision!)));
  for (const pick of picks.slice(0, MOST_PICKED)) {
    const next = after(setting, now, pick);
    if (next?.decision) yield* shotsOnOffer(setting, next).map((shot) => ({ ...shot, pick }));
  }
}
