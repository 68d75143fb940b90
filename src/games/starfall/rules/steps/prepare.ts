import { because, beginPhase, enemyOf, text, type HexId, type SideId } from '../../../../engine';
import { moveCard } from '../../../../mechanics';
import { amend, attackerFirst, battleOf, clearTable, inDefence, writeBattle, type Battle } from '../battle';
import { abilitiesText } from '../facts';
import { unitsAt } from '../field';
import type { ActionCalled, Ask, StarfallTurn } from '../game';
import { cardText, draw, handSize, held, traitOf } from '../sides';
import { extraDraws } from '../sums';
import { idsOf, named } from '../units';
import { handOf, startCardOf } from '../zones';

/** S3.2, and the whole sequence of S5 to S8. */
export function openBattle(turn: StarfallTurn, attacker: SideId, from: HexId, hex: HexId): void {
  const defender = enemyOf(attacker);
  const [ours, theirs] = [idsOf(unitsAt(turn, hex, attacker)), idsOf(unitsAt(turn, hex, defender))];
  clearTable(turn);
  beginPhase(turn, 'start');
  turn.emit({ kind: 'combat', side: attacker, from, to: hex });
  turn.explain?.(
    because('S3.2', 'battle', {
      side: { side: attacker },
      hex: { hex },
      attackers: named(ours),
      defenders: named(theirs),
    }),
  );
  const battle: Battle = {
    hex,
    attacker,
    units: [...ours, ...theirs],
    startCards: [null, null],
    standIns: [null, null],
    skirmishes: [],
    hits: [],
    fates: {},
    over: false,
  };
  turn.vars.battle = hex;
  writeBattle(turn, hex, battle);
  turn.next(
    { kind: 'startCard', side: attacker },
    { kind: 'startCard', side: defender },
    { kind: 'battleDraw' },
    { kind: 'phase', name: 'pair' },
    { kind: 'standIn', side: attacker },
    { kind: 'standIn', side: defender },
    { kind: 'pair' },
    { kind: 'phase', name: 'support' },
    { kind: 'support', side: attacker },
    { kind: 'support', side: defender },
    { kind: 'phase', name: 'cards' },
    { kind: 'layCards' },
    { kind: 'phase', name: 'fight' },
    { kind: 'pickSkirmish' },
    { kind: 'losses', last: true },
    { kind: 'phase', name: 'splash' },
    { kind: 'startSplash' },
    { kind: 'phase', name: 'retreat' },
    { kind: 'aftermath' },
    { kind: 'closeBattle' },
  );
}

/** S5.1. S4.4: it is asked of anyone who holds a card, so that passing gives nothing away. */
export const startCard: Ask<'startCard', 'play' | 'pass'> = {
  side: (_, { side }) => side,
  insists: (at, { side }) => handSize(at, side) > 0,
  choices: (at, { side }) => [
    ...held(at, side, 'start').map((card): ActionCalled<'play'> => ({ kind: 'play', card })),
    { kind: 'pass' },
  ],
  answer(turn, { side }, action) {
    if (action.kind === 'pass') return;
    const { card } = action;
    moveCard(turn, card, handOf(side), startCardOf(side));
    amend(turn, (battle) => (battle.startCards[side] = card));
    turn.explain?.(
      because('S5.1', 'start.played', {
        side: { side },
        card: cardText(card),
        effect: abilitiesText(turn.rules.cards[card]!),
      }),
    );
  },
  prompt: (at, { side }) => ({
    ...because('S5.1', 'ask.startCard', { hex: { hex: battleOf(at).hex } }),
    reaction: true,
    ...inDefence(at, side, 'startCard'),
  }),
  offer: (_, __, action) =>
    action.kind === 'pass'
      ? { label: text('do.noStartCard'), picks: [], main: true }
      : { label: text('do.play', { card: cardText(action.card) }), picks: [{ card: action.card }], secret: true },
  refuse: () => because('S5.1', 'no.startCard'),
  assumes: text('assume.startCard'),
};

/** S5.2, S9.2 */
export function battleDraw(turn: StarfallTurn): void {
  const battle = battleOf(turn);
  for (const side of attackerFirst(battle)) {
    const attacks = side === battle.attacker;
    const count = attacks ? turn.rules.attackDraw : traitOf(turn, side, 'defenceDraw');
    const extra = extraDraws(turn, battle, side);
    if (turn.explain) {
      const values = { side: { side }, count };
      if (attacks) turn.explain(because('S5.2', 'draws.attacker', values));
      else if (count === turn.rules.defenceDraw) turn.explain(because('S5.2', 'draws.defender', values));
      else turn.explain(because('S9.2', 'draws.trait', values));
      if (extra > 0)
        turn.explain(because('S9.1', 'draws.card', { count: extra, card: cardText(battle.startCards[side]!) }));
    }
    draw(turn, side, count + extra);
  }
}
