import { enemyOf, SIDES, trackOf, type Piece, type Scenario, type Setting, type SideId } from '../engine';
import { isConcession } from '../engine/record/concession';
import { boardAfter, moveAt, type MatchRecord } from '../engine/record/record';
import { attempt } from '../engine/state/attempt';
import { checkScenario } from '../formats/scenario-file';
import { LOST } from '../mechanics';
import { USUAL_RECOVERY, type Campaign, type Field } from './campaign';
import type { Fought } from './progress';

/** A side's pieces, but for its walls and the like. */
function armyOf(setting: Setting, pieces: readonly Piece[], side: SideId): Piece[] {
  const looks = setting.ruleset.look(setting).pieces;
  return pieces.filter((piece) => piece.side === side && looks[piece.type]?.shape !== 'fixture');
}

/** A side's pieces as a battle begins: those whose name is theirs alone, and by type all that can be thinned. */
function musterOf(
  setting: Setting,
  pieces: readonly Piece[],
  side: SideId,
): { named: Piece[]; troops: Map<string, Piece[]> } {
  const army = armyOf(setting, pieces.slice(0, setting.scenario.pieces.length), side);
  // Not the names that a game gives out itself.
  const names = army.flatMap(({ id }) => setting.scenario.pieces[id]!.name ?? []);
  const isNamed = ({ name }: Piece): boolean => names.filter((each) => each === name).length === 1;
  const troops = new Map<string, Piece[]>();
  for (const piece of army) {
    if (!isNamed(piece) || piece.strength > 1) troops.set(piece.type, [...(troops.get(piece.type) ?? []), piece]);
  }
  return { named: army.filter(isNamed), troops };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** What a match leaves to its campaign, once it is over. `setting` is the match's own. */
export function resultOf({ carry }: Campaign, { setting, seats }: Field, record: MatchRecord): Fought | undefined {
  const board = boardAfter(record);
  if (!board.outcome) return undefined;
  const { winner } = board.outcome;
  const { tracks } = setting.ruleset.look(setting);
  const track = tracks.find(({ goal }) => goal) ?? tracks[0];
  const score = SIDES.map((side) => (track ? trackOf(board, track.id, side) : 0));
  const left = ({ id }: Piece): number => (board.pieces[id]!.zone === LOST ? 0 : board.pieces[id]!.strength);
  if (SIDES.includes(winner)) {
    const loser = enemyOf(winner);
    // Otherwise a side that leads overall could give up at once, and keep its lead.
    if (isConcession(moveAt(record, record.head).action)) {
      const standing = armyOf(setting, board.pieces, loser).filter((piece) => left(piece) > 0).length;
      score[winner] = Math.max(score[winner]!, track?.goal?.[winner] || score[winner]! + standing);
    }
    // A battle can be won outright by the side that is behind on its score.
    score[winner] = Math.max(score[winner]!, score[loser]! + 1);
  }
  const musters = seats.map((side) => musterOf(setting, record.start.pieces, side));
  const fallen = musters.map(({ named }) => named.filter((piece) => left(piece) === 0));
  // One who will be missing by name is not paid for twice.
  const missing = new Set(carry?.leaders ? fallen.flat() : []);
  const lostBy = (pieces: Piece[]): number =>
    sum(pieces.map((piece) => (missing.has(piece) ? 0 : Math.max(0, piece.strength - left(piece)))));
  return {
    winner: seats.indexOf(winner),
    score: seats.map((side) => score[side]!),
    losses: musters.map(({ troops }) =>
      Object.fromEntries([...troops].flatMap(([type, pieces]) => (lostBy(pieces) > 0 ? [[type, lostBy(pieces)]] : []))),
    ),
    fallen: fallen.map((pieces) => pieces.map(({ name }) => name!)),
  };
}

/** The strength that a side still lacks, by type. After each battle a share of it is made good. */
function lacking({ carry }: Campaign, fought: readonly Fought[], side: SideId): Map<string, number> {
  const owed = new Map<string, number>();
  const kept = 100 - (carry?.recovery ?? USUAL_RECOVERY);
  for (const { losses } of carry?.losses ? fought : []) {
    for (const [type, lost] of Object.entries(losses[side]!)) owed.set(type, (owed.get(type) ?? 0) + lost);
    for (const [type, lost] of owed) owed.set(type, Math.floor((lost * kept) / 100));
  }
  return owed;
}

/** New strengths, by piece; 0 leaves it out. */
type Strengths = ReadonlyMap<number, number>;

/** Takes a point at a time from the strongest, and of equals from the last listed. */
function thinned(pieces: readonly Piece[], loss: number): Strengths {
  const left = pieces.map(({ strength }) => strength);
  for (let taken = 0; taken < loss; taken++) left[left.lastIndexOf(Math.max(...left))]!--;
  return new Map(pieces.flatMap(({ id, strength }, at) => (left[at] === strength ? [] : [[id, left[at]!]])));
}

function withStrengths(scenario: Scenario, strengths: Strengths): Scenario {
  const pieces = scenario.pieces.flatMap((piece, id) => {
    const strength = strengths.get(id);
    return strength === undefined ? [piece] : strength > 0 ? [{ ...piece, strength }] : [];
  });
  return { ...scenario, pieces };
}

/** What one of the campaign's sides lacks in a battle. */
export interface Toll {
  weakened: { type: string; loss: number }[];
  absent: string[];
}

/** A battle as it is fought after others. A change that the game would refuse, such as an army of none, is not made. */
export function carriedInto(
  campaign: Campaign,
  { setting: whole, seats }: Field,
  fought: readonly Fought[],
): { setting: Setting; tolls: Toll[] } {
  const { ruleset, scenario } = whole;
  const { pieces } = ruleset.setup(whole).board;
  let [setting, strengths]: [Setting, Strengths] = [whole, new Map()];
  const change = (more: Strengths): boolean => {
    const all = new Map([...strengths, ...more]);
    const checked = attempt(() => checkScenario(ruleset, withStrengths(scenario, all)));
    if (checked) [setting, strengths] = [checked.setting, all];
    return checked !== undefined;
  };
  const tolls = seats.map((seat, side): Toll => {
    const { named, troops } = musterOf(whole, pieces, seat);
    const fallen = campaign.carry?.leaders ? fought.flatMap((result) => result.fallen[side]!) : [];
    const absent = named.filter(({ id, name }) => fallen.includes(name!) && change(new Map([[id, 0]])));
    const weakened = [...lacking(campaign, fought, side)].flatMap(([type, owed]) => {
      const own = (troops.get(type) ?? []).filter((piece) => !absent.includes(piece));
      // No type begins below half its strength, so that one defeat does not settle every later battle.
      const loss = Math.min(owed, Math.floor(sum(own.map(({ strength }) => strength)) / 2));
      return loss > 0 && change(thinned(own, loss)) ? [{ type, loss }] : [];
    });
    return { weakened, absent: absent.map(({ name }) => name!) };
  });
  return { setting, tolls };
}
