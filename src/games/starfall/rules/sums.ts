import { because, enemyOf, SIDES, text, type PieceId, type Reason, type RuleId, type SideId } from '../../../engine';
import { attackerFirst, facing, lineOf, membersOf, type Battle, type Line, type SplashHit, type Term } from './battle';
import type { Seat, Table } from './game';
import { cardText } from './sides';
import type { Ability } from './tables/cards';
import { canHit, canSupport, is, typeOf } from './units';

function bearsIcon(at: Table, face: string, unit: PieceId): boolean {
  const card = at.rules.cards[face];
  return card !== undefined && card.type !== 'start' && card.icons.includes(at.board.pieces[unit]!.type);
}

/** S6.3 */
export function matches(at: Table, face: string, front: PieceId): boolean {
  return bearsIcon(at, face, front) && !is(at, front, 'assist');
}

/** S6.2, S10.1 */
export function canReinforce(at: Table, line: Line, face: string): boolean {
  const card = at.rules.cards[face];
  if (card?.type !== 'reinforcement') return false;
  if (!card.specialty) return bearsIcon(at, face, line.front);
  return !at.options.strictSupportIcon || membersOf(line).some((unit) => bearsIcon(at, face, unit));
}

/** The abilities in force for one side of a skirmish. S6.3: a combat card's need a match. */
function abilitiesOf(at: Table, battle: Battle, seat: Seat): { card: string; ability: Ability }[] {
  const { card, reinforcement, front } = lineOf(battle, seat);
  const found: { card: string; ability: Ability }[] = [];
  for (const face of [card && matches(at, card, front) ? card : null, reinforcement, battle.startCards[seat.side]]) {
    if (face) for (const ability of at.rules.cards[face]!.abilities) found.push({ card: face, ability });
  }
  return found;
}

function uses(at: Table, battle: Battle, seat: Seat, does: Ability['does']): boolean {
  return abilitiesOf(at, battle, seat).some(({ ability }) => ability.does === does);
}

/** S6.3 */
function cardTerms(at: Table, { card, front }: Line): Term[] {
  const type = card === null ? undefined : at.rules.cards[card];
  return (['attack', 'health'] as const).map((stat): Term => {
    if (card === null || type?.type !== 'combat') return { stat, why: 'noCard', amount: 0 };
    const why = matches(at, card, front) ? 'major' : 'minor';
    return { stat, why, amount: type[why][stat], card, unit: front };
  });
}

/** S6.4, S9.1 */
export function termsOf(at: Table, battle: Battle, seat: Seat): Term[] {
  const line = lineOf(battle, seat);
  const enemy = lineOf(battle, facing(seat)).front;
  const terms = cardTerms(at, line);
  for (const { card, ability } of abilitiesOf(at, battle, seat)) {
    if (ability.does !== 'attack' && ability.does !== 'health') continue;
    const { does: stat, when, amount } = ability;
    const met = when === 'supported' ? line.supporters.length > 0 : !when || when === typeOf(at, enemy).kind;
    const why = card === battle.startCards[seat.side] ? 'start' : 'ability';
    terms.push(met ? { stat, why, amount, card } : { stat, why: 'unmet', amount: 0, card });
  }
  const jammed = line.supporters.length > 0 && uses(at, battle, facing(seat), 'jam');
  for (const unit of line.supporters) {
    const why = !canSupport(at, unit, enemy) ? 'outOfReach' : jammed ? 'jammed' : 'support';
    terms.push({ stat: 'attack', why, amount: why === 'support' ? typeOf(at, unit).support : 0, unit });
  }
  return terms;
}

export function total(terms: readonly Term[], stat: Term['stat']): number {
  return terms.reduce((sum, term) => (term.stat === stat ? sum + term.amount : sum), 0);
}

const TERM_RULES: Partial<Record<Term['why'], RuleId>> = {
  major: 'S6.3',
  minor: 'S6.3',
  noCard: 'S5.7',
  unmet: 'S9.1',
  jammed: 'S9.1',
};

export function termReason(side: SideId, { stat, why, amount, card, unit }: Term): Reason {
  return because(TERM_RULES[why] ?? 'S6.4', `term.${why}`, {
    side: { side },
    stat: text(`stat.${stat}`),
    amount,
    ...(card !== undefined && { card: cardText(card) }),
    ...(unit !== undefined && { unit: { piece: unit } }),
  });
}

/** The hits that a line's cards give if its splash is triggered. */
export function splashOf(at: Table, battle: Battle, seat: Seat): SplashHit[] {
  const { side, skirmish } = seat;
  const hits: SplashHit[] = [];
  for (const { card, ability } of abilitiesOf(at, battle, seat)) {
    if (ability.does === 'splash') hits.push({ side, skirmish, card, kind: ability.kind });
  }
  return hits;
}

/** S6.6: the enemies of whom a success defeats one. */
export function targetsOf(at: Table, battle: Battle, seat: Seat): PieceId[] {
  const { front } = lineOf(battle, seat);
  const enemy = lineOf(battle, facing(seat));
  return canHit(at, front, enemy.front) ? [enemy.front] : enemy.supporters.filter((unit) => canHit(at, front, unit));
}

/** What one side's attack does. */
export interface Verdict {
  seat: Seat;
  terms: Term[];
  attack: number;
  /** The enemy's. */
  health: number;
  succeeds: boolean;
  victims: PieceId[];
  hits: SplashHit[];
}

/** S6.5, S7.1, S10.1, S10.2: both sides' attacks in a skirmish, the attacker's first. */
export function verdictsOf(at: Table, battle: Battle, skirmish: number): Verdict[] {
  const sums = SIDES.map((side) => termsOf(at, battle, { side, skirmish }));
  return attackerFirst(battle).map((side) => {
    const [seat, terms] = [{ side, skirmish }, sums[side]!];
    const [attack, health] = [total(terms, 'attack'), total(sums[enemyOf(side)]!, 'health')];
    const succeeds = at.options.strictKill ? attack > health : attack >= health;
    const victims = succeeds ? targetsOf(at, battle, seat) : [];
    const splashes = at.options.splashOnKill ? victims.length > 0 : attack > health;
    return { seat, terms, attack, health, succeeds, victims, hits: splashes ? splashOf(at, battle, seat) : [] };
  });
}

/** S6.8, S6.9 */
export function cloakOf(at: Table, battle: Battle, seat: Seat, unit: PieceId): 'none' | 'detected' | 'cloaked' {
  const byCard = unit === lineOf(battle, seat).front && uses(at, battle, seat, 'cloak');
  if (!byCard && !is(at, unit, 'cloaked')) return 'none';
  const enemy = facing(seat);
  const detector = membersOf(lineOf(battle, enemy)).some((other) => is(at, other, 'detector'));
  return detector || uses(at, battle, enemy, 'detect') ? 'detected' : 'cloaked';
}

function startAbilities(at: Table, battle: Battle, side: SideId): readonly Ability[] {
  return at.rules.cards[battle.startCards[side] ?? '']?.abilities ?? [];
}

/** S9.1: Draw. */
export function extraDraws(at: Table, battle: Battle, side: SideId): number {
  return startAbilities(at, battle, side).reduce((sum, it) => (it.does === 'draw' ? sum + it.amount : sum), 0);
}

export function playsExpose(at: Table, battle: Battle, side: SideId): boolean {
  return startAbilities(at, battle, side).some(({ does }) => does === 'expose');
}

/** S9.1: two Exposes cancel. */
export function isExposed(at: Table, battle: Battle, side: SideId): boolean {
  return playsExpose(at, battle, enemyOf(side)) && !playsExpose(at, battle, side);
}
