import { FOLLY, type Appraisal } from '../../../engine/appraisal';
import { enemyOf, trackOf, type Piece, type SideId } from '../../../engine/board';
import type { HexId } from '../../../hex/grid';
import { POINTS, type Action, type Medieval, type MedievalPosition, type StepCalled } from '../game';
import { engagers, isEngaged } from '../ground';
import { armyOf, has, is, isWounded, kitOf, onField, piecesOf } from '../men';
import type { Option } from '../options';
import { deedsOf, optionsIn, owesBlow } from '../orders';
import { mightOf, valueOf } from '../values';
import { prizeAt, worthOfMelee, worthOfRuin, worthOfShot } from './blows';
import { distancesTo, goalsOf, standing } from './places';

/** A deed that promises less is not worth doing. */
const TRIFLE = 0.015;

type Judge = (option: Option) => number;

/** Siege gear is pushed towards the enemy's walls, and a ram towards his doors. */
function progress(at: MedievalPosition, gear: Piece, to: HexId): number {
  const { batters, climbs } = at.survey.works[gear.id]!;
  const marks = at.board.pieces.filter((piece) => {
    const works = at.survey.works[piece.id];
    const fits = batters ? works?.opens && !is(piece, 'open') : climbs && works?.ground?.is.includes('parapet');
    return piece.side === enemyOf(gear.side) && onField(piece) && fits;
  });
  const gap = (hex: HexId): number => Math.min(99, ...marks.map((mark) => at.map.grid.distance(hex, mark.hex)));
  return 0.1 * (gap(gear.hex) - gap(to));
}

/** What a piece's deeds promise. `fields` keeps the distances worked out for one decision. */
function judgeFor(at: MedievalPosition, piece: Piece, fields: Map<string, (hex: HexId) => number>): Judge {
  let place: ((hex: HexId) => number) | undefined;
  const gain = (hex: HexId): number => {
    if (!place) {
      const { name, hexes } = goalsOf(at, piece);
      if (!fields.has(name)) fields.set(name, distancesTo(at, hexes));
      place = standing(at, piece, fields.get(name)!);
    }
    return place(hex) - place(piece.hex);
  };
  const target = ({ target: id }: Action): Piece => at.piece(id!);
  const byKind: Record<string, (action: Action) => number> = {
    move: ({ hex }) => (is(piece, 'captive') || isEngaged(at, piece) ? 0 : gain(hex!)),
    disengage: ({ hex }) => (kitOf(at, piece).missile ? gain(hex!) + 0.05 : 0),
    charge(action) {
      const melee = { attackers: [piece.id], defenders: [action.target!], supporters: [] };
      const threat = engagers(at, piece, action.hex).reduce((sum, foe) => sum + mightOf(at, foe), 0);
      return worthOfMelee(at, melee, action.hex) - (0.03 * threat) / valueOf(at, piece, 'def');
    },
    stand: () => 0.3,
    unpin: () => 0.05,
    rally: () => 0.5,
    summon: () => 0.5,
    kindle: ({ hex }) => prizeAt(at, piece.side, hex!) * (has(at, piece, 'torch') ? 0.8 : 0.4),
    smash: (action) => 0.3 * worthOfRuin(at, piece.side, target(action)),
    shift: ({ hex }) => progress(at, piece, hex!),
    lean: () => (is(piece, 'leant') ? 0 : 0.5),
    // A door is opened on the way out, unless it guards a fort.
    work: (action) => (is(target(action), 'open') || target(action).side === piece.side ? 0 : 0.03),
  };
  return ({ action, melee, shot, risky }) => {
    if (melee) return worthOfMelee(at, melee) - (melee.fierce ? 0.05 : 0);
    if (shot) return worthOfShot(at, shot);
    return (byKind[action.kind]?.(action) ?? 0) - (risky ? 0.15 : 0);
  };
}

/** The best that the picked piece can do; failing that, the next piece with anything worth doing; or else the end. */
function promiseOfOrders(at: MedievalPosition, step: StepCalled<'orders'>): number[] {
  const options = [...optionsIn(at, step)];
  const fields = new Map<string, (hex: HexId) => number>();
  const own = options.filter(({ action }) => action.kind !== 'select' && action.piece !== undefined);
  const judge = own[0] && judgeFor(at, at.piece(own[0].action.piece!), fields);
  const worths = new Map(own.map((option) => [option, judge!(option)]));
  const best = Math.max(-Infinity, ...worths.values());
  const only = (wanted: (option: Option) => boolean): number[] => {
    const first = options.find(wanted);
    return options.map((option) => (option === first ? TRIFLE : FOLLY));
  };
  if (best > TRIFLE) {
    // Only blows and shots are worth playing out against one another.
    const isRival = (option: Option): boolean =>
      worths.get(option)! > Math.max(TRIFLE, best * 0.7) && Boolean(option.melee ?? option.shot);
    const chosen = own.find((option) => worths.get(option) === best);
    return options.map((option) => (option === chosen || isRival(option) ? worths.get(option)! : FOLLY));
  }
  const others = piecesOf(
    at,
    options.flatMap(({ action }) => (action.kind === 'select' ? [action.piece!] : [])),
  );
  const later = others.filter(({ id }) => id > (step.actor ?? -1));
  const next = [...later, ...others.filter((piece) => !later.includes(piece))].find((piece) => {
    const worth = judgeFor(at, piece, fields);
    for (const deed of deedsOf(at, step.phase, piece)) if (worth(deed) > TRIFLE) return true;
    return false;
  });
  if (next) return only(({ action }) => action.kind === 'select' && action.piece === next.id);
  if (options.some(({ action }) => action.kind === 'finish')) return only(({ action }) => action.kind === 'finish');
  // Someone must charge or attack, however poor the odds: each does his best in turn.
  const duties = own.filter(({ action }) => action.kind === 'charge' || action.kind === 'attack');
  if (duties[0] && owesBlow(at, step.phase, at.piece(duties[0].action.piece!))) {
    const least = duties.reduce((most, option) => (worths.get(option)! > worths.get(most)! ? option : most));
    return only((option) => option === least);
  }
  return only(({ action }) => action.kind === 'select' && owesBlow(at, step.phase, at.piece(action.piece!)));
}

/** The answer to each routine question, where it is not the first. */
const HABITS: Partial<Record<Medieval['step']['kind'], string>> = {
  advance: 'finish',
  challenge: 'refuse',
  party: 'cancel',
};

function fitness(man: Piece): number {
  if (!onField(man) || is(man, 'captive')) return 0;
  const shaken = is(man, 'rout') ? 0.3 : is(man, 'panic') ? 0.8 : 1;
  return (isWounded(man) ? 0.55 : 1) * (is(man, 'stunned') ? 0.6 : is(man, 'prone') ? 0.85 : 1) * shaken;
}

function strengthOf(at: MedievalPosition, side: SideId): number {
  const men = armyOf(at, side).reduce((sum, man) => sum + fitness(man) * Math.max(0.5, kitOf(at, man).worth), 0);
  return men * 0.8 + 0.2 * trackOf(at.board, POINTS, side);
}

/** A turn has too many men in it to play out, so each deed is weighed by itself. */
export const value: Appraisal<Medieval> = {
  horizon: 0,
  rests: ['orders'],
  of: (at, side) => strengthOf(at, side) - strengthOf(at, enemyOf(side)),
  promise(at, step, choices) {
    if (step.kind === 'orders') return promiseOfOrders(at, step);
    const usual = Math.max(
      0,
      choices.findIndex(({ kind }) => kind === HABITS[step.kind]),
    );
    return choices.map((_, index) => (index === usual ? 0 : FOLLY));
  },
};
