import { because, cardsIn, enemyOf, text, type Offer, type SideId, type Values } from '../../../../engine';
import { drawCard, facesIn, moveCard } from '../../../../mechanics';
import { amend, attackerFirst, battleOf, facing, lineOf, supposing, type Battle } from '../battle';
import { risksOwnUnits } from '../blast';
import type { ActionCalled, Ask, Seat, StarfallPosition, StarfallTurn } from '../game';
import { cardPicked } from '../picks';
import { factionOf, cardText, discardFrom, handSize, held, supplyOf, tellOfShuffle } from '../sides';
import { canReinforce, isExposed, matches, playsExpose, splashOf, termReason, termsOf, total } from '../sums';
import { bestFirst } from '../units';
import { combatCardAt, deckOf, discardsOf, handOf, reinforcementAt } from '../zones';

/** Names a skirmish in a message, from one side of it. */
export function seated(battle: Battle, seat: Seat): Values {
  return {
    side: { side: seat.side },
    number: seat.skirmish + 1,
    unit: { piece: lineOf(battle, seat).front },
    against: { piece: lineOf(battle, facing(seat)).front },
  };
}

/** S5.6, S9.1, S10.1. A side lays all its cards at one sitting. */
export function layCards(turn: StarfallTurn): void {
  const battle = battleOf(turn);
  const sides = attackerFirst(battle);
  const exposed = sides.find((side) => isExposed(turn, battle, side));
  if (exposed !== undefined) turn.explain?.(because('S9.1', 'exposed', { side: { side: exposed } }));
  else if (playsExpose(turn, battle, battle.attacker)) turn.explain?.(because('S9.1', 'exposed.both'));
  for (const side of exposed === undefined ? sides : [exposed, enemyOf(exposed)]) {
    for (const skirmish of battle.skirmishes.keys()) {
      turn.next({ kind: 'lay', side, skirmish });
      if (turn.options.hiddenReinforcements) turn.next({ kind: 'layReinforcement', side, skirmish });
    }
  }
}

function combatCardsToDraw(at: StarfallPosition, side: SideId): number {
  const cards = [...cardsIn(at.board, deckOf(side)), ...cardsIn(at.board, discardsOf(side))];
  return cards.filter(({ face }) => at.rules.cards[face ?? '']?.type === 'combat').length;
}

/**
 * S5.7: turns up cards until the skirmish has a combat card. In a world that odds or a bot have guessed at, even a
 * card laid from hand may turn out not to be one.
 */
export function findCombatCard(turn: StarfallTurn, seat: Seat): void {
  const { side } = seat;
  const zone = combatCardAt(seat);
  const supply = { ...supplyOf(side), hand: zone };
  let [face] = facesIn(turn.board, zone);
  while (face === undefined || turn.rules.cards[face]?.type !== 'combat') {
    if (face !== undefined) turn.explain?.(because('S5.7', 'blind.discarded', { card: cardText(face) }));
    discardFrom(turn, side, zone);
    if (combatCardsToDraw(turn, side) === 0) return;
    face = drawCard(turn, supply, { owner: side, seenBy: 'all' }, tellOfShuffle(turn, side));
  }
  const card = face;
  amend(turn, (battle) => (lineOf(battle, seat).card = card));
}

/** S5.7 */
function mayPlayBlind(at: StarfallPosition, side: SideId): boolean {
  const owed = battleOf(at).skirmishes.filter(({ lines }) => lines[side]!.blind && lines[side]!.card === null);
  // A side cannot see its own deck, so it counts its faction's cards, less those that it has out.
  const faction = factionOf(at, side);
  const isOwn = (card?: StarfallPosition['rules']['cards'][string]): boolean =>
    card?.type === 'combat' && card.faction === faction;
  const [deck, discards] = [deckOf(side), discardsOf(side)];
  let left = 0;
  for (const face in at.rules.cards) if (isOwn(at.rules.cards[face])) left += at.rules.cards[face]!.copies;
  for (const zone in at.board.zones) {
    if (zone === deck || zone === discards) continue;
    for (const { face } of at.board.zones[zone]!) if (face !== null && isOwn(at.rules.cards[face])) left--;
  }
  return left > owed.length;
}

/** The battle as one side knows it: with the cards it has laid face down. */
function knownTo(at: StarfallPosition, side: SideId): Battle {
  let battle = battleOf(at);
  for (const [skirmish, { stage }] of battle.skirmishes.entries()) {
    const seat = { side, skirmish };
    const [card = null] = facesIn(at.board, combatCardAt(seat));
    const [extra] = facesIn(at.board, reinforcementAt(seat));
    const reinforcement = extra && canReinforce(at, lineOf(battle, seat), extra) ? extra : null;
    if (stage === 'waiting') battle = supposing(battle, seat, { card, reinforcement });
  }
  return battle;
}

/** Playing a card: the sums it would give, and a warning where its splash could rebound (S7.4). */
export function offerCard(at: StarfallPosition, seat: Seat, as: 'card' | 'reinforcement', card: string): Offer {
  const before = knownTo(at, seat.side);
  const battle = supposing(before, seat, { [as]: card });
  const terms = termsOf(at, battle, seat);
  const sums = { attack: total(terms, 'attack'), health: total(terms, 'health') };
  const splashes = splashOf(at, battle, seat).some((hit) => hit.card === card);
  const risky = splashes && risksOwnUnits(at, battle, seat.side);
  const warning = because('S7.4', 'caution.splash');
  const reasons = [because('S6.4', 'preview.sums', sums), ...terms.map((term) => termReason(seat.side, term))];
  return {
    label: text('do.lay', { card: cardText(card), ...sums }),
    picks: [{ card }],
    preview: { reasons: risky ? [warning, ...reasons] : reasons },
    ...(risky && { caution: warning.text, tags: [{ kind: 'risk', hex: battle.hex, text: warning.text }] }),
  };
}

/** The highest values, sparing a card that a later skirmish could use better. */
function cardMerit(at: StarfallPosition, seat: Seat, card: string): number {
  const battle = battleOf(at);
  const type = at.rules.cards[card]!;
  if (type.type !== 'combat') return 0;
  if (matches(at, card, lineOf(battle, seat).front)) return 100 + type.major.attack + type.major.health;
  const wanted = battle.skirmishes
    .slice(seat.skirmish + 1)
    .some(({ lines }) => matches(at, card, lines[seat.side]!.front));
  return wanted ? 0 : type.minor.attack + type.minor.health;
}

/** S5.6, S5.7. S4.4: it is asked even of a hand with no combat card. */
export const lay: Ask<'lay', 'play' | 'blind'> = {
  side: (_, { side }) => side,
  insists: (at, { side }) => handSize(at, side) > 0,
  choices(at, seat) {
    const cards = bestFirst(held(at, seat.side, 'combat'), (card) => cardMerit(at, seat, card));
    const plays = cards.map((card): ActionCalled<'play'> => ({ kind: 'play', card }));
    return plays.length === 0 || mayPlayBlind(at, seat.side) ? [...plays, { kind: 'blind' }] : plays;
  },
  answer(turn, seat, action) {
    const battle = battleOf(turn);
    const exposed = isExposed(turn, battle, seat.side);
    if (action.kind === 'blind') {
      amend(turn, (changed) => (lineOf(changed, seat).blind = true));
      turn.explain?.(because('S5.7', 'laid.blind', seated(battle, seat)));
    } else {
      moveCard(turn, action.card, handOf(seat.side), combatCardAt(seat), { seenBy: exposed ? 'all' : 'owner' });
      if (!exposed) turn.explain?.(because('S5.6', 'laid', seated(battle, seat)));
      else turn.explain?.(because('S9.1', 'laid.exposed', { ...seated(battle, seat), card: cardText(action.card) }));
    }
    if (exposed) findCombatCard(turn, seat);
  },
  prompt(at, seat) {
    const battle = battleOf(at);
    const key = isExposed(at, battle, seat.side) ? 'ask.layExposed' : 'ask.lay';
    return { ...because('S5.6', key, seated(battle, seat)), private: true, rest: text('do.layAll') };
  },
  offer: (at, seat, action) =>
    action.kind === 'play' ? offerCard(at, seat, 'card', action.card) : { label: text('do.blind'), picks: [] },
  refuse(at, _, picks) {
    const card = cardPicked(at, picks);
    return card ? because('S5.6', 'no.combatCard', { card: cardText(card) }) : because('S5.6', 'no.cardFirst');
  },
  assumes: text('assume.lay'),
};

/** S10.1: with `hiddenReinforcements` any reinforcement card may be laid, if only as a bluff. */
export const layReinforcement: Ask<'layReinforcement', 'play' | 'pass'> = {
  side: (_, { side }) => side,
  insists: (at, { side }) => handSize(at, side) > 0,
  choices(at, seat) {
    const line = lineOf(battleOf(at), seat);
    if (line.blind) return [];
    const plays = held(at, seat.side, 'reinforcement').map((card): ActionCalled<'play'> => ({ kind: 'play', card }));
    const legal = plays.filter(({ card }) => canReinforce(at, line, card));
    return [...legal, { kind: 'pass' }, ...plays.filter((play) => !legal.includes(play))];
  },
  answer(turn, seat, action) {
    if (action.kind === 'pass') return;
    moveCard(turn, action.card, handOf(seat.side), reinforcementAt(seat), { seenBy: 'owner' });
    turn.explain?.(because('S10.1', 'laid.reinforcement', seated(battleOf(turn), seat)));
  },
  prompt: (at, seat) => ({ ...because('S10.1', 'ask.layReinforcement', seated(battleOf(at), seat)), private: true }),
  offer(at, seat, action) {
    if (action.kind === 'pass') return { label: text('do.noReinforcement'), picks: [], main: true };
    const { card } = action;
    if (canReinforce(at, lineOf(battleOf(at), seat), card)) return offerCard(at, seat, 'reinforcement', card);
    return { label: text('do.bluff', { card: cardText(card) }), picks: [{ card }], caution: text('caution.bluff') };
  },
  refuse: () => because('S10.1', 'no.reinforcement'),
  assumes: text('assume.layReinforcement'),
};
