import { because, enemyOf, text, type Values } from '../../../../engine';
import { aim, inFallingOrder, suffererOf, victimsOf } from '../../../../mechanics';
import { battleOf, type SplashHit } from '../battle';
import { blastOf } from '../blast';
import type { Ask, StarfallTurn, StepCalled } from '../game';
import { cardText } from '../sides';
import { idsOf, pickAmong } from '../units';
import { destroy } from './losses';

function described({ side, card, kind }: SplashHit): Values {
  return { side: { side }, card: cardText(card), hit: text(`hit.${kind}`), victim: text(`victim.${kind}`) };
}

/** S7.2, S7.4. S10.1: with `enemyOnlySplash` the attacker removes its losses first. */
export function startSplash(turn: StarfallTurn): void {
  const { attacker, hits } = battleOf(turn);
  const firstDealer = turn.options.enemyOnlySplash ? enemyOf(attacker) : attacker;
  turn.next({ kind: 'splash', hits: inFallingOrder(hits, firstDealer) });
}

/** S7.4 */
export function splash(turn: StarfallTurn, { hits }: StepCalled<'splash'>): void {
  if (hits.length === 0) return;
  const blast = blastOf(turn, battleOf(turn));
  const { missed, waiting } = aim(blast, hits);
  for (const hit of missed) {
    const key = blast.rebounds && !hit.rebounding ? 'splash.rebounds' : 'splash.lapsed';
    turn.explain?.(because(blast.rebounds ? 'S7.4' : 'S10.1', key, described(hit)));
  }
  const [hit, ...rest] = waiting;
  if (hit) turn.next({ kind: 'splashVictim', hit }, { kind: 'splash', hits: rest });
}

/** S7.2, S7.3 */
export const splashVictim: Ask<'splashVictim', 'pick'> = {
  side: (_, { hit }) => suffererOf(hit),
  choices: (at, { hit }) => pickAmong(at, idsOf(victimsOf(blastOf(at, battleOf(at)), hit))),
  answer(turn, { hit }, { piece }) {
    const { hex } = battleOf(turn);
    const [rule, key] = hit.rebounding ? ['S7.4', 'splashed.own'] : ['S7.2', 'splashed'];
    turn.emit({ kind: 'strike', style: 'blast', from: hex, to: hex });
    turn.explain?.(because(rule, key, { ...described(hit), unit: { piece } }));
    destroy(turn, piece, 'splashed');
  },
  prompt: (_, { hit }) => ({
    ...(hit.rebounding
      ? because('S7.4', 'ask.ownSplash', described(hit))
      : because('S7.3', 'ask.splash', described(hit))),
    routine: 'losses',
  }),
  offer: (_, __, { piece }) => ({ label: text('do.lose', { unit: { piece } }), picks: [{ piece }], tone: 'attack' }),
  refuse: (_, { hit }) => because('S7.3', 'no.splash', described(hit)),
  assumes: text('assume.losses'),
};
