import { enemyOf, NOWHERE, pathOf, who, type HexId, type Manner, type Piece, type PieceId } from '../../../../engine';
import { declare, mayStrike, meleePreview } from '../combat';
import {
  FLED,
  type Action,
  type Asking,
  type MedievalPosition,
  type MedievalTurn,
  type Melee,
  type Shot,
  type StepCalled,
  type Walk,
} from '../game';
import { engagers, inReach, isFree, stepCost } from '../ground';
import { face, relocate, standClear } from '../harm';
import { menWith } from '../memo';
import { doneBy, idsOf, is, isDown, isShaken, note, onField, unmark } from '../men';
import type { Way } from '../routes';
import { bestOf, hindrance, hitChance, shotPreview, shotsAt } from '../shots';
import { button, hitTag, inMode, phrase, tell, why } from '../words';

export function walkOf(man: Piece, path: readonly HexId[], manner: Manner, more?: Partial<Walk>): Walk {
  return { piece: man.id, path, manner, shots: [], spared: [], cleared: false, ...more };
}

/** M4.1: pays for part of a move. Nobody else's move can go on after it. */
export function spend(turn: MedievalTurn, man: Piece, mp: number, hexes = 0): void {
  const { spent = 0, moved = 0 } = doneBy(turn, man);
  turn.vars.thisPhase.mover = man.id;
  note(turn, man, { spent: spent + mp, moved: moved + hexes, halted: false, refuge: man.hex });
  if (hexes > 0) note(turn, man, { leaptFrom: undefined });
}

/** M9.4: whoever he has just ridden by cannot strike back. */
export function sparedBy(at: MedievalPosition, man: Piece): PieceId[] {
  const { rodeBy } = doneBy(at, man);
  return rodeBy === undefined ? [] : [rodeBy];
}

/** M5.2: declares a path, for the enemy to shoot at. */
export function setOff(turn: MedievalTurn, man: Piece, way: Way, cleared = false): void {
  spend(turn, man, way.cost, way.steps);
  unmark(turn, man, 'kneeling');
  turn.next({ kind: 'intercept', walk: walkOf(man, pathOf(way), 'march', { cleared, spared: sparedBy(turn, man) }) });
}

/** M4.7, M11.3: the enemies who may strike at a man as he leaves a hex. */
export function opportunists(at: MedievalPosition, man: Piece, hex: HexId, spared: readonly PieceId[]): Piece[] {
  return engagers(at, man, hex).filter(
    (foe) =>
      !spared.includes(foe.id) &&
      !at.vars.thisTurn.provoked.includes(foe.id) &&
      !is(foe, 'prone') &&
      mayStrike(at, foe, man, hex),
  );
}

export function isUnderWay(at: MedievalPosition, man: Piece): boolean {
  return onField(man) && !isDown(man) && !doneBy(at, man).halted;
}

function opportunity(man: PieceId, target: PieceId): Melee {
  return { attackers: [man], defenders: [target], supporters: [], occasion: 'opportunity' };
}

function strikers(at: MedievalPosition, { piece, spared }: StepCalled<'provoke'>): PieceId[] {
  const target = at.piece(piece);
  return isUnderWay(at, target) ? idsOf(opportunists(at, target, target.hex, spared)) : [];
}

export const provoke: Asking<'provoke'> = {
  side: (at, { piece }) => enemyOf(at.piece(piece).side),
  prompt: (at, { piece }) => ({ ...why('M4.7', 'ask.opportunity', { man: at.piece(piece) }), routine: 'opportunity' }),
  choices: (at, step) => [...strikers(at, step).map((piece) => ({ kind: 'strike', piece })), { kind: 'finish' }],
  offer(at, step, { piece }) {
    if (piece === undefined) return button('do.letGo', {}, { standing: 'never' });
    return {
      ...meleePreview(at, opportunity(piece, step.piece), 'do.opportunity'),
      picks: [{ hex: at.piece(step.piece).hex }],
      ...(piece === strikers(at, step)[0] && { main: true, standing: 'always' }),
    };
  },
  answer(turn, step, { piece }) {
    if (piece === undefined) return;
    turn.vars.thisTurn.provoked.push(piece);
    declare(turn, opportunity(piece, step.piece));
    turn.next(step);
  },
};

const shootersOf = menWith(({ missile }) => missile);

/** M5.2: the enemies who are ready to shoot, and have not yet been told to. */
function interceptors(at: MedievalPosition, { piece, shots }: Walk): Piece[] {
  return shootersOf(at, enemyOf(at.piece(piece).side)).filter(
    (man) => !hindrance(at, man, 'defensive') && !shots.some(({ shooter }) => shooter === man.id),
  );
}

/** M5.2: his shots at a man who passes through a hex. */
function shotsInto(at: MedievalPosition, man: Piece, walk: Walk, hex: HexId): Shot[] {
  return inReach(at, man.hex, hex) ? [] : shotsAt(at, man, at.piece(walk.piece), 'defensive', hex);
}

function shotsAlong(at: MedievalPosition, man: Piece, walk: Walk): Shot[] {
  return [...new Set(walk.path)].flatMap((hex) => shotsInto(at, man, walk, hex));
}

function canIntercept(at: MedievalPosition, man: Piece, walk: Walk): boolean {
  return walk.path.some((hex) => shotsInto(at, man, walk, hex).length > 0);
}

export function passingShot({ kind, piece, hex }: Action, walk: Walk): Shot {
  const piercing = kind === 'pierce' && { piercing: true as const };
  return { shooter: piece!, target: walk.piece, hex: hex!, when: 'defensive', ...piercing, passing: true };
}

export const intercept: Asking<'intercept'> = {
  side: (at, { walk }) => enemyOf(at.piece(walk.piece).side),
  prompt: (at, { walk }) => ({
    ...why('M5.2', 'ask.intercept', { man: at.piece(walk.piece), to: { hex: walk.path.at(-1)! } }, walk.path),
    routine: 'defensiveFire',
  }),
  choices(at, { walk }) {
    const ready = interceptors(at, walk);
    const first = ready.findIndex((man) => canIntercept(at, man, walk));
    return first < 0 ? [{ kind: 'finish' }] : [{ kind: 'atWill' }, { kind: 'finish' }, ...idsOf(ready.slice(first))];
  },
  actors: {
    choices: (at, { walk }, piece) =>
      shotsAlong(at, at.piece(piece), walk).map(({ hex, piercing }) => ({
        kind: piercing ? 'pierce' : 'shoot',
        piece,
        hex,
      })),
    of: ({ piece }) => piece,
  },
  offer(at, { walk }, action) {
    if (action.kind === 'finish')
      return button(
        walk.shots.length > 0 ? 'do.enough' : 'do.holdFire',
        {},
        { standing: 'never', throughout: phrase('panel.holdFire') },
      );
    if (action.kind === 'atWill') {
      const count = interceptors(at, walk).filter((man) => canIntercept(at, man, walk)).length;
      return button('do.allShoot', { count }, { main: true, standing: 'always', throughout: phrase('do.shootAtAll') });
    }
    const shot = passingShot(action, walk);
    const [{ hex, piercing }, man, hit] = [shot, at.piece(shot.shooter), hitChance(at, shot)];
    return {
      label: phrase(piercing ? 'do.pierceAt' : 'do.shootAt', { man, to: { hex } }),
      ...inMode(piercing && 'pierce', [who(man), { hex }]),
      tags: [hitTag(hex, hit), { ...hitTag(man.hex, hit), pick: piercing ? 1 : 0 }],
      tone: 'attack',
      preview: shotPreview(at, shot),
    };
  },
  answer(turn, { walk }, action) {
    const adding = (...shots: Shot[]): Walk => ({ ...walk, shots: [...walk.shots, ...shots] });
    if (action.kind === 'finish') return turn.next({ kind: 'walk', walk });
    if (action.kind !== 'atWill') return turn.next({ kind: 'intercept', walk: adding(passingShot(action, walk)) });
    const best = interceptors(turn, walk).flatMap((man) => bestOf(turn, shotsAlong(turn, man, walk)) ?? []);
    turn.next({ kind: 'walk', walk: adding(...best.map((shot) => ({ ...shot, passing: true as const }))) });
  },
};

/** Goes along a path as far as the next hex where something may happen. */
export function walk(turn: MedievalTurn, step: StepCalled<'walk'>): void {
  const { piece, path, manner, shots, spared, cleared } = step.walk;
  const man = turn.piece(piece);
  if (!isUnderWay(turn, man) || (manner !== 'retreat' && isShaken(man))) return standClear(turn, man);
  const [start, gone] = [man.hex, [] as HexId[]];
  const arrive = (): void => {
    relocate(turn, man, gone, manner);
    // M4.6
    if (gone.length > 0 && is(man, 'mounted')) face(turn, man, turn.map.grid.direction(gone.at(-2) ?? start, man.hex));
  };
  const rest = (isClear: boolean): StepCalled<'walk'> => ({
    kind: 'walk',
    walk: { ...step.walk, path: path.slice(gone.length), cleared: isClear },
  });
  for (const to of path) {
    const here = gone.at(-1) ?? start;
    if (!(cleared && gone.length === 0) && opportunists(turn, man, here, spared).length > 0) {
      arrive();
      return turn.next({ kind: 'provoke', piece, spared }, rest(true));
    }
    if (to === NOWHERE) {
      arrive();
      tell(turn, 'M15.9', 'gone', { man });
      return turn.emit({ kind: 'leave', piece, zone: FLED });
    }
    if (stepCost(turn, man, here, to) === Infinity) {
      note(turn, man, { halted: true });
      break;
    }
    gone.push(to);
    if (isFree(turn, to, man)) note(turn, man, { refuge: to });
    const due = shots.filter(({ hex }) => hex === to).sort((a, b) => a.shooter - b.shooter);
    if (due.length > 0) {
      arrive();
      return turn.next(...due.map((shot) => ({ kind: 'shoot', shot }) as const), rest(false));
    }
  }
  arrive();
  standClear(turn, man);
}
