import {
  hexPicked,
  NOWHERE,
  ownerOf,
  text,
  trackOf,
  type Board,
  type HexId,
  type Offer,
  type Text,
  type Values,
} from '../../engine';
import { RUN } from '../paired-dice';
import type { Rollouts } from '../rollouts';

const [MOST_SAMPLES, MOST_STEPS] = [4 * RUN, 60_000];
/** Smaller differences than these, in a chance and in the score, may be the samples' own. */
const [CLEAR_CHANCE, CLEAR_SCORE] = [0.2, 0.4];

/** What befalls a piece that one of the choices names is this much easier to follow. */
const NAMED = 2.5;
/** What befalls a piece more hexes than this from a choice is put down to the dice, and not to the choice. */
const NEAR = 3;

/** A few samples cannot show that anything is certain. */
function roughly(share: number): Text {
  if (share > 0.9) return text('why.often');
  return share < 0.1 ? text('why.seldom') : text('why.about', { percent: 10 * Math.round(10 * share) });
}

/** The hexes that are clicked to make a choice. One such as a card has none. */
function placesOf({ picks }: Offer, board: Board): HexId[] {
  return picks.map((pick) => hexPicked(board, pick)).filter((hex) => hex !== NOWHERE);
}

/**
 * Why one choice is better than another, in a player's words: what differs most once the enemy has replied.
 * It speaks only of pieces near the two choices.
 */
export function reasonFor(rollouts: Rollouts, better: number, worse: number): Text {
  const { side } = rollouts.seat;
  const { board: now, ruleset, map } = rollouts.at;
  const ends: Board[][] = [[], []];
  const limit = rollouts.steps + MOST_STEPS;
  const turns = rollouts.horizon + Number(now.turn.side === side);
  for (let sample = 0; sample < MOST_SAMPLES && (sample < RUN || rollouts.steps < limit); sample++) {
    if (sample > 0 && rollouts.hurried) break;
    [better, worse].forEach((choice, which) => ends[which]!.push(rollouts.playedOut(choice, sample, turns).board));
  }
  const means = (measure: (board: Board) => number | boolean): [number, number] =>
    ends.map((boards) => boards.reduce((sum, board) => sum + Number(measure(board)), 0) / boards.length) as never;

  const found: { gap: number; text: Text }[] = [];
  const note = (key: string, sign: number, weight: number, [ours, theirs]: [number, number], about?: Values): void => {
    const values = { with: roughly(ours), without: roughly(theirs), ...about };
    if (sign * (ours - theirs) >= CLEAR_CHANCE)
      found.push({ gap: weight * sign * (ours - theirs), text: text(key, values) });
  };
  note(
    'why.wins',
    1,
    4,
    means(({ outcome }) => outcome?.winner === side),
  );
  note(
    'why.survives',
    -1,
    4,
    means(({ outcome }) => outcome?.winner === 1 - side),
  );
  const offer = rollouts.offer(better);
  const places = [offer, rollouts.offer(worse)].flatMap((it) => placesOf(it, now));
  const anywhere = placesOf(offer, now).length === 0;
  const isNear = (hex: HexId): boolean => anywhere || places.some((place) => map.grid.distance(place, hex) <= NEAR);
  for (const { id, side: owner, strength, hex } of now.pieces) {
    if (hex === NOWHERE || owner < 0 || !isNear(hex)) continue;
    const [whose, sign] = owner === side ? ['own', -1] : ['enemy', 1];
    const [about, weight] = [{ unit: { piece: id }, hex: { hex } }, places.includes(hex) ? NAMED : 1];
    const lost = means(({ pieces }) => ruleset.special?.isLost(pieces[id]!) ?? pieces[id]!.strength <= 0);
    const hurt = means(({ pieces }) => pieces[id]!.strength < strength);
    note(`why.${whose}.lost`, sign, 2 * weight, lost, about);
    note(`why.${whose}.hurt`, sign, weight, hurt, about);
  }
  for (const hex of new Set(ends[0]!.flatMap(({ hexes }) => Object.keys(hexes).map(Number)))) {
    const held = means((board) => ownerOf(board, hex) === side);
    note('why.holds', 1, 2, held, { hex: { hex } });
  }
  const track = ruleset.special?.score ?? '';
  const [ours, theirs] = means((board) => trackOf(board, track, side) - trackOf(board, track, 1 - side));
  if (ours - theirs >= CLEAR_SCORE)
    found.push({
      gap: 0.5 * (ours - theirs),
      text: text('why.scores', { gain: Math.round(10 * (ours - theirs)) / 10 }),
    });
  const plain = text(offer.tone === 'attack' ? 'why.blow' : 'why.placed');
  return found.reduce((best, it) => (it.gap > best.gap ? it : best), { gap: 0, text: plain }).text;
}
