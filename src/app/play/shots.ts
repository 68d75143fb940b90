import { pendingOf } from '../../engine/rules/reduce';
import type { Choice, Decision, Game, PieceId, Setting, State } from '../../engine';

export function shooterOf({ shot, picks: [first] }: Choice): PieceId | undefined {
  return shot && first && 'piece' in first ? first.piece : undefined;
}

/** Each shooter's best shot, by the game's own reckoning, and the best of those first. */
export function bestShots(setting: Setting, state: State, { choices }: Decision): Choice[] {
  const actions = choices.map(({ action }) => action as Game['action']);
  const { at, step } = pendingOf(setting, state)!;
  const scores = setting.ruleset.value?.scoreChoices?.(at, step, actions) ?? [];
  const ranked = [...choices.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || a - b);
  const best = new Map<PieceId | undefined, Choice>();
  for (const choice of ranked.map((index) => choices[index]!)) {
    if (choice.shot && !best.has(shooterOf(choice))) best.set(shooterOf(choice), choice);
  }
  return [...best.values()];
}
