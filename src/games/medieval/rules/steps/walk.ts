import { enemyOf, NOWHERE, pathOf, who, type HexId, type Manner, type Piece, type PieceId } from '../../../../engine';
import { declare, mayStrike, meleePreview } from '../combat';
import {
  FLED,
  type MedievalPosition,
  type MedievalTurn,
  type Melee,
  type Shot,
  type StepCalled,
  type Walk,
} from '../game';
import { engagers, inReach, isFree, stepCost } from '../ground';
import { face, relocate, standClear } from '../harm';
import { activeOf, doneBy, is, isDown, isShaken, note, onField, unmark } from '../men';
import { asking, declining } from '../options';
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

export const provoke = asking<'provoke'>({
  side: (at, { piece }) => enemyOf(at.piece(piece).side),
  prompt: (at, { piece }) => ({ ...why('M4.7', 'ask.opportunity', { man: at.piece(piece) }), routine: 'opportunity' }),
  *options(at, step) {
    const target = at.piece(step.piece);
    if (!isUnderWay(at, target)) return;
    for (const [index, man] of opportunists(at, target, target.hex, step.spared).entries()) {
      const melee: Melee = { attackers: [man.id], defenders: [target.id], supporters: [], occasion: 'opportunity' };
      yield {
        action: { kind: 'strike', piece: man.id },
        offer: () => ({
          ...meleePreview(at, melee, 'do.opportunity'),
          picks: [{ hex: target.hex }],
          ...(index === 0 && { main: true, standing: 'always' }),
        }),
        take(turn) {
          turn.vars.thisTurn.provoked.push(man.id);
          declare(turn, melee);
          turn.next(step);
        },
      };
    }
    yield declining('finish', () => button('do.letGo', {}, { standing: 'never' }));
  },
});

/** M5.2: the shots that each ready enemy could take along a path. */
function shotsAlong(at: MedievalPosition, { piece, path, shots }: Walk): Shot[][] {
  const target = at.piece(piece);
  const ready = activeOf(at, enemyOf(target.side)).filter(
    (man) => !hindrance(at, man, 'defensive') && !shots.some(({ shooter }) => shooter === man.id),
  );
  const along = ready.map((man) =>
    [...new Set(path)].flatMap((hex) =>
      inReach(at, man.hex, hex) ? [] : [...shotsAt(at, man, target, 'defensive', hex)],
    ),
  );
  return along.filter((own) => own.length > 0).map((own) => own.map((shot) => ({ ...shot, passing: true })));
}

export const intercept = asking<'intercept'>({
  side: (at, { walk }) => enemyOf(at.piece(walk.piece).side),
  prompt: (at, { walk }) => ({
    ...why('M5.2', 'ask.intercept', { man: at.piece(walk.piece), to: { hex: walk.path.at(-1)! } }, walk.path),
    routine: 'defensiveFire',
  }),
  *options(at, { walk }) {
    const along = shotsAlong(at, walk);
    const adding = (shots: readonly Shot[]): Walk => ({ ...walk, shots: [...walk.shots, ...shots] });
    if (along.length > 0) {
      yield {
        action: { kind: 'atWill' },
        offer: () => button('do.allShoot', { count: along.length }, { main: true, standing: 'always' }),
        take: (turn) => turn.next({ kind: 'walk', walk: adding(along.map((own) => bestOf(turn, own)!)) }),
      };
    }
    yield {
      action: { kind: 'finish' },
      offer: () => button(walk.shots.length > 0 ? 'do.enough' : 'do.holdFire', {}, { standing: 'never' }),
      take: (turn) => turn.next({ kind: 'walk', walk }),
    };
    for (const shot of along.flat()) {
      const { hex, piercing } = shot;
      const man = at.piece(shot.shooter);
      yield {
        action: { kind: piercing ? 'pierce' : 'shoot', piece: man.id, hex },
        offer: () => ({
          label: phrase(piercing ? 'do.pierceAt' : 'do.shootAt', { man, to: { hex } }),
          ...inMode(piercing && 'pierce', [who(man), { hex }]),
          tags: [hitTag(hex, hitChance(at, shot)), { ...hitTag(man.hex, hitChance(at, shot)), pick: piercing ? 1 : 0 }],
          tone: 'attack',
          preview: shotPreview(at, shot),
        }),
        take: (turn) => turn.next({ kind: 'intercept', walk: adding([shot]) }),
      };
    }
  },
});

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
