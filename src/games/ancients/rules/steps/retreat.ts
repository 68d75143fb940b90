import { because, text, who, type HexId, type Offer, type Piece } from '../../../../engine';
import { fullestWaysBack, shortfall, type WayBack } from '../../../../mechanics';
import { rearHexes } from '../field';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask, StepCalled } from '../game';
import { checkVictory, loseBlocks, withdraw } from '../losses';
import { flagsIgnorable, retreatLength, scaresHorses } from '../nerve';
import { has, inPlay, isElephant, placed } from '../pieces';
import { unitEntry } from '../reach';
import { crush, startRampage } from './elephants';
import { dangerOf } from './travel';

/** A9.2, A9.3, A9.4, and by A8.3 an evade too. */
function waysFor(at: AncientsPosition, unit: Piece, steps: number): WayBack[] {
  if (!inPlay(unit)) return [];
  return fullestWaysBack({
    from: unit.hex,
    steps,
    behind: (hex) => rearHexes(at, unit.side, hex),
    entry: (hex) => unitEntry(at, unit, hex),
    danger: (hex) => dangerOf(at, unit, hex),
  });
}

function wayTo(at: AncientsPosition, unit: Piece, steps: number, to: HexId): WayBack {
  const way = waysFor(at, unit, steps).find(({ end }) => end === to);
  if (!way) throw new Error('There is no such way back.');
  return way;
}

function choicesFor(at: AncientsPosition, unit: Piece, steps: number): ActionCalled<'fallBack'>[] {
  return waysFor(at, unit, steps).map(({ end }) => ({ kind: 'fallBack', to: end }));
}

function offerWay(unit: Piece, way: WayBack): Offer {
  const risk = way.danger > 0 ? text('do.risk', { count: way.danger }) : '';
  const label = text('do.fallBack', { to: { hex: way.end }, risk });
  return { label, picks: [{ hex: way.end }], path: [unit.hex, ...way.path], tone: 'retreat' };
}

/** A9.1, A15.8 */
export const flags: Ask<'flags', 'ignore'> = {
  side: (at, { blow }) => at.piece(blow.target).side,
  choices(at, { blow, flags: rolled }) {
    if (!inPlay(at.piece(blow.target))) return [];
    const choices: ActionCalled<'ignore'>[] = [];
    for (let most = Math.min(rolled, flagsIgnorable(at, blow)); most >= 0; most--)
      choices.push({ kind: 'ignore', flags: most });
    return choices;
  },
  answer(turn, { blow, flags: rolled }, { flags: ignored }) {
    const [roller, unit] = [turn.piece(blow.roller), turn.piece(blow.target)];
    if (ignored > 0 && turn.explain) {
      const grounds: number[] = [];
      flagsIgnorable(turn, blow, (reason) => {
        turn.explain?.(reason);
        grounds.push(...(reason.hexes ?? []));
      });
      turn.explain(because('A9.1', 'flags.ignored', { ...placed(unit), count: ignored }, { hexes: grounds }));
    }
    const count = rolled - ignored;
    if (count === 0) return;
    const hexes = retreatLength(turn, blow, count);
    if (scaresHorses(turn, roller, unit))
      turn.explain?.(because('A2.6', 'flags.scared', { unit: who(unit), cause: who(roller) }));
    turn.explain?.(because('A9.2', 'flags.taken', { ...placed(unit), count, hexes: text('hexes', { count: hexes }) }));
    if (isElephant(turn, unit)) startRampage(turn, unit, roller.side);
    turn.next({ kind: 'retreat', unit: unit.id, hexes });
  },
  prompt: (at, { blow, flags: count }) => ({
    ...because('A9.1', 'ask.flags', { ...placed(at.piece(blow.target)), count }),
    routine: 'ignoreFlags',
  }),
  offer(at, { blow, flags: rolled }, { flags: count }) {
    const hexes = retreatLength(at, blow, rolled - count);
    const [way] = hexes > 0 ? waysFor(at, at.piece(blow.target), hexes) : [];
    const blocked = way ? shortfall(way, hexes) : 0;
    const back = hexes > 0 ? text('do.retreatBy', { count: hexes }) : text('do.holdGround');
    const result = blocked > 0 ? text('do.blocked', { retreat: back, count: blocked }) : back;
    const label = count > 0 ? text('do.ignore', { count, result }) : text('do.ignoreNone', { result });
    if (count === 0) return { label, picks: [], standing: 'never' };
    const all = count === Math.min(rolled, flagsIgnorable(at, blow));
    return { label, picks: [], ...(all && { standing: 'always', main: true }) };
  },
  assumes: text('assume.ignoresFlags'),
};

/** A15.10 */
export const retreat: Ask<'retreat', 'fallBack'> = {
  side: (at, { unit }) => at.piece(unit).side,
  choices: (at, { unit, hexes }) => choicesFor(at, at.piece(unit), hexes),
  answer(turn, { unit: id, hexes }, { to }) {
    const unit = turn.piece(id);
    const way = wayTo(turn, unit, hexes, to);
    if (way.path.length > 0) turn.explain?.(because('A9.2', 'retreated', { ...placed(unit), to: { hex: to } }));
    if (way.entry === 'stop' && way.path.length < hexes)
      turn.explain?.(because('A9.3', 'retreat.rallied', { to: { hex: to } }));
    turn.next({ kind: 'travel', piece: id, path: way.path, manner: 'retreat' });
    const steps = shortfall(way, hexes);
    if (steps > 0) turn.next({ kind: 'blocked', unit: id, steps });
  },
  prompt: (at, { unit, hexes }) => ({
    ...because('A9.2', 'ask.retreat', { ...placed(at.piece(unit)), count: hexes }),
    routine: 'retreat',
  }),
  offer: (at, { unit, hexes }, { to }) => offerWay(at.piece(unit), wayTo(at, at.piece(unit), hexes, to)),
  refuse: () => because('A9.4', 'no.retreat'),
  assumes: text('assume.safest'),
};

/** A9.4: each step not taken costs a block, all at once. */
export function blocked(turn: AncientsTurn, { unit: id, steps }: StepCalled<'blocked'>): void {
  const unit = turn.piece(id);
  if (!inPlay(unit)) return;
  if (!isElephant(turn, unit) || !crush(turn, unit, steps)) {
    const hexes = rearHexes(turn, unit.side, unit.hex);
    turn.explain?.(because('A9.4', 'retreat.blocked', { ...placed(unit), count: steps }, { hexes }));
    loseBlocks(turn, unit, steps, 'A9.4');
  }
  checkVictory(turn);
}

/** A8.3, A15.7 */
export const evade: Ask<'evade', 'fallBack'> = {
  side: (at, { unit }) => at.piece(unit).side,
  choices: (at, { unit }) => choicesFor(at, at.piece(unit), at.rules.unitEvade),
  answer(turn, { unit: id }, { to }) {
    const unit = turn.piece(id);
    turn.explain?.(because('A8.3', 'evaded', { ...placed(unit), to: { hex: to } }));
    turn.next({ kind: 'travel', piece: id, path: wayTo(turn, unit, turn.rules.unitEvade, to).path, manner: 'evade' });
    if (has(turn, unit, 'machine')) turn.next({ kind: 'abandon', unit: id });
  },
  prompt: (at, { unit }) => ({ ...because('A8.3', 'ask.evade', placed(at.piece(unit))), routine: 'evade' }),
  offer: (at, { unit }, { to }) => offerWay(at.piece(unit), wayTo(at, at.piece(unit), at.rules.unitEvade, to)),
  refuse: () => because('A8.3', 'no.evade'),
  assumes: text('assume.safest'),
};

/** A8.4: the crew escapes and the machine is left behind. Its leader stays. */
export function abandon(turn: AncientsTurn, step: StepCalled<'abandon'>): void {
  const unit = turn.piece(step.unit);
  if (inPlay(unit)) withdraw(turn, unit, 'A8.4');
}
