import { pathOf, text, who, type HexId, type Offer, type Piece, type Reason } from '../../../../engine';
import { foesInReach, hasAttack } from '../combat';
import { FIRE, HORSE, STATE_RULES, type MedievalPosition, type MedievalTurn, type State } from '../game';
import { clearAway, freeSteps, inReach, isEngaged, isFree, stepCost, thingAt } from '../ground';
import { face, partFromHorse, relocate } from '../harm';
import { whileAsked } from '../memo';
import { doneBy, is, isShaken, isUpright, isWounded, kitOf, mark, note, onField } from '../men';
import { turningCost, waysTo, type Search, type Way } from '../routes';
import { turnsBetween } from '../sight';
import { opportunists, setOff, sparedBy, spend, walkOf } from '../steps/walk';
import { mpLeft, mvtOf, standingCost } from '../values';
import { button, costTag, inMode, phrase, tell, why, type Words } from '../words';
import type { Deed } from './deed';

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

const openMoves = whileAsked((at, man: Piece) => (is(man, 'prone') ? [] : movesOf(at, man)));

/** The way that a move to a hex takes. */
export function wayTo(at: MedievalPosition, man: Piece, to: HexId): Way {
  return openMoves(at, man).find(({ hex }) => hex === to)!;
}

export const move: Deed = {
  kinds: ['move'],
  choices: (at, man) => openMoves(at, man).map(({ hex }) => ({ kind: 'move', piece: man.id, hex })),
  some: (at, man) => !is(man, 'prone') && movesOf(at, man, (hex) => isFree(at, hex)).length > 0,
  offer(at, man, { hex }) {
    const way = wayTo(at, man, hex);
    const reasons = way.risk > 0 ? riskOf(at, man, way) : [];
    const warning = reasons.length > 0 && { tone: 'spent' as const, preview: { reasons } };
    const foes = hasAttack(at, man) ? foesInReach(at, { ...man, hex, facing: way.facing ?? man.facing }) : [];
    const aims = foes.length > 0 && !is(man, 'captive') && { targets: foes.map((foe) => foe.hex) };
    return { ...moveOffer(at, man, way, 'do.move'), picks: [{ hex: way.hex }], ...warning, ...aims };
  },
  answer: (turn, man, { hex }) => march(turn, man, wayTo(turn, man, hex)),
};

function wayOut(at: MedievalPosition, man: Piece, hex: HexId): Way {
  const mvt = mvtOf(at, man);
  const turning = is(man, 'mounted') ? turningCost(man.facing, at.map.grid.direction(man.hex, hex)) : 0;
  const cost = Math.min(mvt, Math.ceil(mvt / 2) + turning + stepCost(at, man, man.hex, hex));
  const start = { hex: man.hex, steps: 0, cost: 0, risk: 0, facing: null, previous: undefined };
  return { ...start, hex, steps: 1, cost, previous: start };
}

/** M4.8 */
export const disengage: Deed = {
  kinds: ['disengage'],
  choices(at, man) {
    if (!hasWholeMove(at, man) || is(man, 'prone') || !isEngaged(at, man)) return [];
    const clear = freeSteps(at, man).filter((hex) => !isEngaged(at, man, hex));
    return clear.map((hex) => ({ kind: 'disengage', piece: man.id, hex }));
  },
  offer: (at, man, { hex }) => ({
    ...moveOffer(at, man, wayOut(at, man, hex), 'do.disengage'),
    ...inMode('disengage', [{ hex }]),
    safer: true,
  }),
  answer(turn, man, { hex }) {
    const way = wayOut(turn, man, hex);
    tell(turn, 'M4.8', 'disengaged', { man, to: { hex: way.hex }, mp: way.cost });
    setOff(turn, man, way, true);
    turn.next({ kind: 'keepOrder', piece: man.id });
  },
};

function wheeling(at: MedievalPosition, man: Piece, facing: number): Words & { mp: number } {
  return { man, way: text(`way.${at.map.grid.sides[facing]}`), mp: turnsBetween(man.facing!, facing) };
}

/** M4.6 */
export const wheel: Deed = {
  kinds: ['face'],
  choices(at, man) {
    if (!is(man, 'mounted')) return [];
    const mp = mpLeft(at, man);
    const facings = [0, 1, 2, 3, 4, 5].filter((it) => it !== man.facing && turnsBetween(man.facing!, it) <= mp);
    return facings.map((facing) => ({ kind: 'face', piece: man.id, facing }));
  },
  offer: (at, man, { facing }) => ({
    label: phrase('do.face', wheeling(at, man, facing)),
    ...inMode('face', [{ option: `compass.${at.map.grid.sides[facing]}` }]),
  }),
  answer(turn, man, { facing }) {
    const words = wheeling(turn, man, facing);
    tell(turn, 'M4.6', 'faced', words);
    spend(turn, man, words.mp);
    face(turn, man, facing);
  },
};

type Asked<Answer> = (at: MedievalPosition, man: Piece) => Answer;

/** Taking on or shedding a state, for some MP. */
function changing(kind: string, state: State, cost: Asked<number>, allowed: Asked<boolean>): Deed {
  return {
    kinds: [kind],
    choices: (at, man) => (allowed(at, man) && cost(at, man) <= mpLeft(at, man) ? [{ kind, piece: man.id }] : []),
    offer: (at, man) => button(`do.${kind}`, { mp: cost(at, man) }),
    answer(turn, man) {
      const mp = cost(turn, man);
      tell(turn, STATE_RULES[state], `did.${kind}`, { man, mp });
      spend(turn, man, mp);
      mark(turn, man, state, !is(man, state));
    },
  };
}

export const KNEELING_MP = 2;

/** M11.3, M9.8, M8.1 */
export const standUp = changing('stand', 'prone', standingCost, (_, man) => is(man, 'prone'));
export const kneel = changing(
  'kneel',
  'kneeling',
  () => KNEELING_MP,
  (_, man) => isUpright(man) && !is(man, 'mounted'),
);
export const unpin = changing('unpin', 'pinned', mvtOf, (at, man) => is(man, 'pinned') && hasWholeMove(at, man));

const SADDLE_MP = 3;

/** M2.6 */
export const saddle: Deed = {
  kinds: ['mount', 'dismount'],
  choices(at, man) {
    if (!kitOf(at, man).mounted || is(man, 'prone') || is(man, 'spear-wall') || isEngaged(at, man)) return [];
    if (mpLeft(at, man) < SADDLE_MP && !hasWholeMove(at, man)) return [];
    if (is(man, 'mounted')) return freeSteps(at, man, false).map((hex) => ({ kind: 'dismount', piece: man.id, hex }));
    return at.map.grid
      .around(man.hex)
      .filter((hex) => thingAt(at, hex, HORSE) && inReach(at, man.hex, hex) && !thingAt(at, hex, FIRE))
      .map((hex) => ({ kind: 'mount', piece: man.id, hex }));
  },
  offer: (at, man, { kind, hex }) => ({
    label: phrase(`do.${kind}`, { man, to: { hex }, mp: SADDLE_MP }),
    ...inMode(kind, [kind === 'mount' ? who(thingAt(at, hex, HORSE)!) : { hex }], { mp: SADDLE_MP }),
    tags: [costTag(hex, SADDLE_MP)],
    tone: 'move',
  }),
  answer(turn, man, { kind, hex }) {
    tell(turn, 'M2.6', `did.${kind}`, { man, to: { hex } });
    spend(turn, man, SADDLE_MP, 1);
    note(turn, man, { stopped: true });
    if (kind === 'mount') {
      const horse = thingAt(turn, hex, HORSE)!;
      clearAway(turn, horse);
      mark(turn, man, 'mounted');
      mark(turn, man, 'horse-wounded', isWounded(horse));
      face(turn, man, horse.facing ?? turn.map.grid.direction(man.hex, hex));
    } else partFromHorse(turn, man);
    relocate(turn, man, [hex], 'place');
  },
};
