import {
  DIRECTIONS,
  pathOf,
  text,
  who,
  type HexId,
  type Offer,
  type Piece,
  type Reason,
  type RuleId,
} from '../../../../engine';
import { FIRE, HORSE, type MedievalPosition, type MedievalTurn, type State } from '../game';
import { clearAway, freeSteps, inReach, isEngaged, isFree, stepCost, thingAt } from '../ground';
import { face, partFromHorse, relocate } from '../harm';
import { doneBy, is, isShaken, isWounded, kitOf, mark, note, onField } from '../men';
import type { Deeds, Option } from '../options';
import { turningCost, waysTo, type Search, type Way } from '../routes';
import { turnsBetween } from '../sight';
import { opportunists, setOff, sparedBy, spend, walkOf } from '../steps/walk';
import { mpLeft, mvtOf, standingCost } from '../values';
import { button, costTag, inMode, phrase, tell, why } from '../words';

/** M4.1: his one move of the turn is still to come, or is the one under way. */
export function mayMove(at: MedievalPosition, man: Piece): boolean {
  if (!onField(man) || is(man, 'stunned') || isShaken(man) || is(man, 'shield-wall')) return false;
  const { stopped, spent, duty } = doneBy(at, man);
  return !stopped && !duty && (!spent || (at.vars.thisPhase.mover === man.id && mpLeft(at, man) > 0));
}

export function hasWholeMove(at: MedievalPosition, man: Piece): boolean {
  return mayMove(at, man) && !doneBy(at, man).spent;
}

/** Spends all that is left of a man's move. */
export function endMove(turn: MedievalTurn, man: Piece): void {
  spend(turn, man, mpLeft(turn, man));
  note(turn, man, { stopped: true });
}

/** M4.7: the blows that a way lays him open to. */
export function riskOf(at: MedievalPosition, man: Piece, way: Way): Reason[] {
  const left = [man.hex, ...pathOf(way)].slice(0, -1);
  const foes = new Set(left.flatMap((hex) => opportunists(at, man, hex, sparedBy(at, man))));
  return foes.size > 0 ? [why('M4.7', 'provokes', { men: [...foes] })] : [];
}

export function movesOf(at: MedievalPosition, man: Piece, goal?: Search['goal']): Way[] {
  return waysTo(at, man, { mp: mpLeft(at, man), lunge: !doneBy(at, man).spent, goal });
}

function moveOffer(at: MedievalPosition, man: Piece, way: Way, label: string): Omit<Offer, 'picks'> {
  return {
    label: phrase(label, { man, to: { hex: way.hex }, mp: way.cost }),
    tags: [costTag(way.hex, way.cost)],
    path: [man.hex, ...pathOf(way)],
    tone: isEngaged(at, man, way.hex) ? 'threat' : 'move',
  };
}

export function march(turn: MedievalTurn, man: Piece, way: Way): void {
  tell(turn, is(man, 'captive') ? 'M11.1' : 'M4.1', 'moved', { man, to: { hex: way.hex }, mp: way.cost });
  if (!is(man, 'captive')) return setOff(turn, man, way);
  spend(turn, man, way.cost, way.steps);
  turn.next({ kind: 'walk', walk: walkOf(man, pathOf(way), 'march') });
}

export const move: Deeds = function* (at, man) {
  if (is(man, 'prone')) return;
  for (const way of movesOf(at, man)) {
    yield {
      action: { kind: 'move', piece: man.id, hex: way.hex },
      risky: way.risk > 0,
      offer() {
        const reasons = way.risk > 0 ? riskOf(at, man, way) : [];
        const warning = reasons.length > 0 && { tone: 'spent' as const, preview: { reasons } };
        return { ...moveOffer(at, man, way, 'do.move'), picks: [{ hex: way.hex }], ...warning };
      },
      take: (turn) => march(turn, man, way),
    };
  }
};

move.some = (at, man) => !is(man, 'prone') && movesOf(at, man, (hex) => isFree(at, hex)).length > 0;

/** M4.8 */
export const disengage: Deeds = function* (at, man) {
  if (!hasWholeMove(at, man) || is(man, 'prone') || !isEngaged(at, man)) return;
  const mvt = mvtOf(at, man);
  for (const hex of freeSteps(at, man).filter((to) => !isEngaged(at, man, to))) {
    const turning = is(man, 'mounted') ? turningCost(man.facing, at.map.grid.direction(man.hex, hex)) : 0;
    const cost = Math.min(mvt, Math.ceil(mvt / 2) + turning + stepCost(at, man, man.hex, hex));
    const start = { hex: man.hex, steps: 0, cost: 0, risk: 0, facing: null, previous: undefined };
    const way = { ...start, hex, steps: 1, cost, previous: start };
    yield {
      action: { kind: 'disengage', piece: man.id, hex },
      offer: () => ({ ...moveOffer(at, man, way, 'do.disengage'), ...inMode('disengage', [{ hex }]) }),
      take(turn) {
        tell(turn, 'M4.8', 'disengaged', { man, to: { hex }, mp: cost });
        setOff(turn, man, way, true);
        turn.next({ kind: 'keepOrder', piece: man.id });
      },
    };
  }
};

/** M4.6 */
export const wheel: Deeds = function* (at, man) {
  if (!is(man, 'mounted')) return;
  for (const [facing, name] of DIRECTIONS.entries()) {
    const mp = turnsBetween(man.facing!, facing);
    if (mp === 0 || mp > mpLeft(at, man)) continue;
    const words = { man, way: text(`way.${name}`), mp };
    yield {
      action: { kind: 'face', piece: man.id, facing },
      offer: () => ({ label: phrase('do.face', words), ...inMode('face', [{ option: `compass.${name}` }]) }),
      take(turn) {
        tell(turn, 'M4.6', 'faced', words);
        spend(turn, man, mp);
        face(turn, man, facing);
      },
    };
  }
};

/** Taking on or shedding a state, for some MP. */
function changeOf(man: Piece, kind: string, rule: RuleId, mp: number, state: State): Option {
  return {
    action: { kind, piece: man.id },
    offer: () => button(`do.${kind}`, { mp }),
    take(turn) {
      tell(turn, rule, `did.${kind}`, { man, mp });
      spend(turn, man, mp);
      mark(turn, man, state, !is(man, state));
    },
  };
}

/** M11.3 */
export const standUp: Deeds = function* (at, man) {
  if (is(man, 'prone') && standingCost(at, man) <= mpLeft(at, man))
    yield changeOf(man, 'stand', 'M11.3', standingCost(at, man), 'prone');
};

/** M9.8, M8.1 */
export const posture: Deeds = function* (at, man) {
  const upright = !is(man, 'prone') && !is(man, 'kneeling');
  if (upright && !is(man, 'mounted') && mpLeft(at, man) >= 2) yield changeOf(man, 'kneel', 'M9.8', 2, 'kneeling');
  if (is(man, 'pinned') && hasWholeMove(at, man)) yield changeOf(man, 'unpin', 'M8.1', mvtOf(at, man), 'pinned');
};

const SADDLE_MP = 3;

/** M2.6 */
export const saddle: Deeds = function* (at, man) {
  if (!kitOf(at, man).mounted || is(man, 'prone') || is(man, 'spear-wall') || isEngaged(at, man)) return;
  if (mpLeft(at, man) < SADDLE_MP && !hasWholeMove(at, man)) return;
  const option = (
    kind: string,
    hex: HexId,
    pick: Offer['picks'][number],
    change: (turn: MedievalTurn) => void,
  ): Option => ({
    action: { kind, piece: man.id, hex },
    offer: () => ({
      label: phrase(`do.${kind}`, { man, to: { hex }, mp: SADDLE_MP }),
      ...inMode(kind, [pick], { mp: SADDLE_MP }),
      tags: [costTag(hex, SADDLE_MP)],
      tone: 'move',
    }),
    take(turn) {
      tell(turn, 'M2.6', `did.${kind}`, { man, to: { hex } });
      spend(turn, man, SADDLE_MP, 1);
      note(turn, man, { stopped: true });
      change(turn);
      relocate(turn, man, [hex], 'place');
    },
  });
  if (is(man, 'mounted')) {
    for (const hex of freeSteps(at, man, false))
      yield option('dismount', hex, { hex }, (turn) => void partFromHorse(turn, man));
    return;
  }
  for (const hex of at.map.grid.around(man.hex)) {
    const horse = thingAt(at, hex, HORSE);
    if (!horse || !inReach(at, man.hex, hex) || thingAt(at, hex, FIRE)) continue;
    yield option('mount', hex, who(horse), (turn) => {
      clearAway(turn, horse);
      mark(turn, man, 'mounted');
      mark(turn, man, 'horse-wounded', isWounded(horse));
      face(turn, man, horse.facing ?? at.map.grid.direction(man.hex, hex));
    });
  }
};
