import { because, text, type PieceId, type Reason } from '../../../../engine';
import { facesIn, moveCard } from '../../../../mechanics';
import { amend, attackerFirst, battleOf, facing, inDefence, lineOf, supposing, type Battle } from '../battle';
import { risksOwnUnits } from '../blast';
import { abilitiesText } from '../facts';
import type { ActionCalled, Ask, Seat, StarfallPosition, StarfallTurn, StepCalled } from '../game';
import { cardPicked } from '../picks';
import { cardText, discardFrom, handSize, held } from '../sides';
import { canReinforce, cloakOf, matches, splashOf, termReason, total, verdictsOf, type Verdict } from '../sums';
import { bestFirst } from '../units';
import { combatCardAt, handOf, reinforcementAt } from '../zones';
import { findCombatCard, offerCard, seated } from './lay-cards';

function seatsOf(battle: Battle, skirmish: number): Seat[] {
  return attackerFirst(battle).map((side) => ({ side, skirmish }));
}

/** Writes the sums on the table as they now stand, so that a replay need not work them out again. */
function reckon(turn: StarfallTurn, skirmish: number): void {
  amend(turn, (battle) => {
    battle.skirmishes[skirmish]!.stage = 'revealed';
    for (const { seat, terms, succeeds, victims, hits } of verdictsOf(turn, battle, skirmish)) {
      const line = lineOf(battle, seat);
      line.terms = terms;
      line.result = !succeeds ? 'miss' : victims.length > 0 ? 'hit' : 'harmless';
      line.splashes = hits.length > 0;
    }
  });
}

/** S6.2 */
function reinforceWith(turn: StarfallTurn, seat: Seat, card: string): void {
  amend(turn, (battle) => (lineOf(battle, seat).reinforcement = card));
  const effect = turn.explain && abilitiesText(turn.rules.cards[card]!);
  if (effect)
    turn.explain?.(because('S6.2', 'reinforced', { side: { side: seat.side }, card: cardText(card), effect }));
}

/** S6.3 */
function revealedReason(at: StarfallPosition, seat: Seat): Reason {
  const battle = battleOf(at);
  const { card, front } = lineOf(battle, seat);
  if (card === null) return because('S5.7', 'revealed.nothing', seated(battle, seat));
  const type = at.rules.cards[card]!;
  const key = `revealed.${matches(at, card, front) ? 'major' : 'minor'}${type.abilities.length > 0 ? 'Ability' : ''}`;
  return because('S6.3', key, { ...seated(battle, seat), card: cardText(card), effect: abilitiesText(type) });
}

/** S6.1: every card of the skirmish is turned over before any of them is read. */
function reveal(turn: StarfallTurn, skirmish: number): void {
  const seats = seatsOf(battleOf(turn), skirmish);
  turn.explain?.(because('S6.1', 'skirmish', seated(battleOf(turn), seats[0]!)));
  for (const zone of seats.flatMap((seat) => [combatCardAt(seat), reinforcementAt(seat)])) {
    for (const face of facesIn(turn.board, zone)) moveCard(turn, face, zone, zone);
  }
  for (const seat of seats) findCombatCard(turn, seat);
  for (const seat of seats) {
    turn.explain?.(revealedReason(turn, seat));
    const [card] = facesIn(turn.board, reinforcementAt(seat));
    if (card === undefined) continue;
    if (canReinforce(turn, lineOf(battleOf(turn), seat), card)) reinforceWith(turn, seat, card);
    else {
      turn.explain?.(because('S10.1', 'reinforced.illegal', { side: { side: seat.side }, card: cardText(card) }));
      discardFrom(turn, seat.side, reinforcementAt(seat));
    }
  }
  reckon(turn, skirmish);
}

/** S6.1 */
export const pickSkirmish: Ask<'pickSkirmish', 'fight'> = {
  side: (at) => battleOf(at).attacker,
  choices: (at) =>
    battleOf(at).skirmishes.flatMap(({ stage }, skirmish) =>
      stage === 'waiting' ? [{ kind: 'fight', skirmish }] : [],
    ),
  answer(turn, step, { skirmish }) {
    reveal(turn, skirmish);
    if (!turn.options.hiddenReinforcements) {
      for (const seat of seatsOf(battleOf(turn), skirmish)) turn.next({ kind: 'reinforce', ...seat });
    }
    turn.next({ kind: 'resolve', skirmish });
    if (turn.options.immediateLosses) turn.next({ kind: 'losses', last: false });
    turn.next(step);
  },
  prompt: () => because('S6.1', 'ask.skirmish'),
  offer(at, _, { skirmish }) {
    const battle = battleOf(at);
    const seat = { side: battle.attacker, skirmish };
    return {
      label: text('do.fight', seated(battle, seat)),
      picks: [{ piece: lineOf(battle, seat).front }],
      tone: 'attack',
    };
  },
  refuse: () => because('S6.1', 'no.skirmish'),
};

/** How well a skirmish would go for one side if it ended now, in units. A unit that slips away counts for half. */
function standing(at: StarfallPosition, battle: Battle, seat: Seat): number {
  const harm = ({ seat: from, victims, hits }: Verdict): number => {
    const escapes = (unit: PieceId): boolean => cloakOf(at, battle, facing(from), unit) === 'cloaked';
    const splash = hits.length > 0 && risksOwnUnits(at, battle, from.side) ? 0 : hits.length;
    return splash + (victims.length === 0 ? 0 : victims.some(escapes) ? 0.5 : 1);
  };
  const [attacker, defender] = verdictsOf(at, battle, seat.skirmish).map(harm);
  return seat.side === battle.attacker ? attacker! - defender! : defender! - attacker!;
}

function moreToCome(at: StarfallPosition): boolean {
  return battleOf(at).skirmishes.some(({ stage }) => stage === 'waiting');
}

/** S6.2, S5.7. S4.4: it is asked of anyone who holds a card, so that passing gives nothing away. */
export const reinforce: Ask<'reinforce', 'play' | 'pass'> = {
  side: (_, { side }) => side,
  insists: (at, { side }) => handSize(at, side) > 0,
  choices(at, seat) {
    const battle = battleOf(at);
    const line = lineOf(battle, seat);
    if (line.blind) return [];
    const cards = held(at, seat.side, 'reinforcement').filter((card) => canReinforce(at, line, card));
    const choices: ActionCalled<'play' | 'pass'>[] = cards.map((card) => ({ kind: 'play', card }));
    return bestFirst([{ kind: 'pass' }, ...choices], (choice) =>
      standing(at, choice.kind === 'play' ? supposing(battle, seat, { reinforcement: choice.card }) : battle, seat),
    );
  },
  answer(turn, seat, action) {
    if (action.kind === 'pass') return;
    moveCard(turn, action.card, handOf(seat.side), reinforcementAt(seat));
    reinforceWith(turn, seat, action.card);
    reckon(turn, seat.skirmish);
  },
  prompt(at, seat) {
    const battle = battleOf(at);
    const sums = (of: Seat): string => {
      const { terms } = lineOf(battle, of);
      return `${total(terms, 'attack')}/${total(terms, 'health')}`;
    };
    const values = { ...seated(battle, seat), ours: sums(seat), theirs: sums(facing(seat)) };
    return { ...because('S6.2', 'ask.reinforce', values), reaction: true, ...inDefence(at, seat.side, 'reinforce') };
  },
  offer: (at, seat, action) =>
    action.kind === 'pass'
      ? {
          label: text('do.noReinforcement'),
          picks: [],
          main: true,
          ...(moreToCome(at) && { throughout: text('do.noMoreReinforcements') }),
        }
      : { ...offerCard(at, seat, 'reinforcement', action.card), secret: true },
  refuse(at, seat, picks) {
    const card = cardPicked(at, picks);
    if (!card || at.rules.cards[card]?.type !== 'reinforcement') return because('S6.2', 'no.reinforcement');
    return because('S6.2', 'no.mismatch', { ...seated(battleOf(at), seat), card: cardText(card) });
  },
  assumes: text('assume.reinforce'),
};

/** S6.4: every term, and then each sum. */
function sumReasons({ seat, terms }: Verdict): Reason[] {
  return (['attack', 'health'] as const).flatMap((stat) => {
    const own = terms.filter((term) => term.stat === stat);
    const sum = own.map(({ amount }) => amount).join(' + ');
    const values = { side: { side: seat.side }, stat: text(`stat.${stat}`), sum, total: total(own, stat) };
    const reasons = own.map((term) => termReason(seat.side, term));
    return own.length > 1 ? [...reasons, because('S6.4', 'sum', values)] : reasons;
  });
}

/** S6.5, S6.6, S7.1 */
function verdictReasons(at: StarfallPosition, { seat, attack, health, succeeds, victims, hits }: Verdict): Reason[] {
  const battle = battleOf(at);
  const values = { ...seated(battle, seat), attack, health };
  const tied = !succeeds && attack === health;
  const reasons = [because(tied ? 'S10.2' : 'S6.5', succeeds ? 'succeeded' : tied ? 'tied' : 'failed', values)];
  if (succeeds && !victims.includes(lineOf(battle, facing(seat)).front)) {
    reasons.push(because('S6.6', victims.length > 0 ? 'strayed' : 'harmless', values));
  }
  const { splashOnKill } = at.options;
  for (const { card, kind } of splashOf(at, battle, seat)) {
    const key = `splash.${hits.length > 0 ? 'earned' : 'short'}${splashOnKill ? 'OnKill' : ''}`;
    reasons.push(
      because(splashOnKill ? 'S10.1' : 'S7.1', key, { ...values, card: cardText(card), hit: text(`hit.${kind}`) }),
    );
  }
  return reasons;
}

/** S6.5: both attacks are worked out before either loss. S6.6: the attacker picks its loss first. */
export function resolve(turn: StarfallTurn, { skirmish }: StepCalled<'resolve'>): void {
  const verdicts = verdictsOf(turn, battleOf(turn), skirmish);
  if (turn.explain) {
    const reasons = [...verdicts.flatMap(sumReasons), ...verdicts.flatMap((verdict) => verdictReasons(turn, verdict))];
    for (const reason of reasons) turn.explain(reason);
  }
  amend(turn, ({ skirmishes, hits }) => {
    skirmishes[skirmish]!.stage = 'fought';
    for (const verdict of verdicts) hits.push(...verdict.hits);
  });
  for (const { seat, victims } of verdicts.toReversed())
    turn.next({ kind: 'casualty', ...facing(seat), among: victims });
}
