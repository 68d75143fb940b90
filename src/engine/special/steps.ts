import type { HexId } from '../../hex/grid';
import { roundOf } from '../rules/rounds';
import type { Game, Position, Procedure, Question, Turn } from '../rules/ruleset';
import { endBattle } from '../rules/victory';
import { sideNamed } from '../scenario/scenario';
import { copyPiece, NOBODY, SIDES, type Piece, type PieceId, type SideId } from '../state/board';
import { because, text, who } from '../text/text';
import { scoreOf, timesMet } from './conditions';
import { hexesOf } from './hexes';
import { RULES } from './rule-ids';
import { enteredBy } from './secrets';
import { WAITING, type Clause } from './state';
import { addScore, bearsOn, endIfGone, endOnScore, keepUp, note, scoreObjective } from './upkeep';
import { isBlankTrigger, isLasting, isTimed, standsFromStart, type Effect, type Trigger } from './vocabulary';
import { describeEffect, titleOf, triggerWords } from './words';

/** A round begins, or some sides' turn. The triggers before `from` have been tested; at -1 nothing has been done. */
type Moment = { kind: 'specialMoment'; round: boolean; sides: readonly SideId[]; from: number };
type Choose = { kind: 'specialChoice'; trigger: number };
type Effects = { kind: 'specialEffects' } & Clause;
/** The pieces before `from` have been placed, or have found no room. */
type Call = { kind: 'specialCall'; from: PieceId } & Clause;
type Place = { kind: 'specialPlace'; piece: PieceId } & Clause;

type Step = Moment | Choose | Effects | Call | Place;

export const SPECIAL_DIE = 'special';

function queue(turn: Turn, ...steps: Step[]): void {
  turn.next(...steps);
}

/** Only here is a secret read before it is out. */
function triggerAt(at: Position, index: number): Trigger {
  const known = at.scenario.triggers![index]!;
  return isBlankTrigger(known) ? at.source!.scenario.triggers![index]! : known;
}

function effectAt(at: Position, { trigger, effect }: Clause): Effect {
  return at.scenario.triggers![trigger]!.then[effect]!;
}

/** X6.1 */
function reveal(turn: Turn, index: number, trigger: Trigger): void {
  const { shownTriggers, shownPieces } = turn.board.special!;
  const { scenario } = turn.source!;
  const ids = enteredBy(scenario, [trigger]).filter((id) => turn.piece(id).hidden);
  note(turn, {
    shownTriggers: { ...shownTriggers, [index]: trigger },
    shownPieces: { ...shownPieces, ...Object.fromEntries(ids.map((id) => [id, scenario.pieces[id]!])) },
  });
  for (const id of ids) {
    turn.emit({
      kind: 'hide',
      piece: { ...copyPiece(turn.piece(id)), hidden: undefined, zone: WAITING },
      hidden: false,
    });
  }
  turn.explain?.(because(RULES.secret, 'special.sprung', { side: { side: sideNamed(scenario, trigger.secret!) } }));
}

/** X1.1, X1.7: notes that a trigger has fired, and puts its lasting effects in force. */
export function putInForce(turn: Turn, index: number, { then, lasts, repeat }: Trigger): void {
  const { board } = turn;
  const { fired, met, standing } = board.special!;
  const last =
    lasts === 'turn'
      ? { turn: Math.max(1, board.turn.number) }
      : lasts && { round: Math.max(1, roundOf(board)) + lasts - 1 };
  const others = standing.filter(({ trigger }) => trigger !== index);
  note(turn, {
    fired: { ...fired, [index]: (fired[index] ?? 0) + 1 },
    ...(repeat && { met: { ...met, [index]: board.turn.number } }),
    ...(then.some(isLasting) && { standing: [...others, { trigger: index, ...last }] }),
  });
}

function fire(turn: Turn, index: number): void {
  const trigger = triggerAt(turn, index);
  if (trigger.secret !== undefined && !turn.board.special!.fired[index]) reveal(turn, index, trigger);
  putInForce(turn, index, trigger);
  if (trigger.say) turn.explain?.(because(RULES.trigger, 'verbatim', { text: trigger.say }));
  else if (trigger.when) turn.explain?.(because(RULES.trigger, 'special.fired', { when: triggerWords(turn, trigger) }));
  queue(turn, { kind: 'specialEffects', trigger: index, effect: 0 });
}

/** X1.7 */
function lift(turn: Turn, ends: (entry: { trigger: number; turn?: number; round?: number }) => boolean): void {
  const { standing } = turn.board.special!;
  if (!standing.some(ends)) return;
  note(turn, { standing: standing.filter((entry) => !ends(entry)) });
  for (const { trigger } of standing.filter(ends)) {
    const lifted = turn.scenario.triggers![trigger]!;
    turn.explain?.(because(RULES.lift, 'special.lifted', { name: titleOf(turn, lifted) }));
    for (const [effect, it] of lifted.then.entries())
      if (it.objective) scoreObjective(turn, it, { trigger, effect }, false);
  }
}

/** X5.1 */
function changeTerrain(turn: Turn, terrain: string, hexes: readonly HexId[]): void {
  for (const hex of hexes) {
    turn.ruleset.special!.clear?.(turn, hex);
    turn.emit({ kind: 'hex', hex, state: { ...turn.board.hexes[hex], terrain } });
  }
  note(turn, {
    terrain: { ...turn.board.special!.terrain, ...Object.fromEntries(hexes.map((hex) => [hex, terrain])) },
  });
}

function carryOut(turn: Turn, effect: Effect): void {
  const { scenario, board } = turn;
  const side = sideNamed(scenario, effect.win ?? effect.side ?? '');
  const words = describeEffect(turn, effect);
  if (effect.win !== undefined) return endBattle(turn, side, [words]);
  if (effect.end === 'draw') return endBattle(turn, NOBODY, [words]);
  if (effect.end === 'score') return endOnScore(turn, words);
  if (effect.lift !== undefined) return lift(turn, ({ trigger }) => scenario.triggers![trigger]!.id === effect.lift);
  if (!effect.stance) turn.explain?.(words);
  if (effect.terrain !== undefined) changeTerrain(turn, effect.terrain, hexesOf(turn.map.grid, effect.at));
  if (effect.score !== undefined) addScore(turn, side, Math.max(effect.score, Math.min(0, -scoreOf(turn, side))));
  const { hand } = board.special!;
  if (effect.hand !== undefined) note(turn, { hand: hand.with(side, hand[side]! + effect.hand) });
}

/** X1.1: a trigger's effects, in order. A group is placed before the next is carried out. */
const effects: Procedure<Game, Effects> = {
  run(turn, { trigger, effect: first }) {
    const { then } = turn.scenario.triggers![trigger]!;
    for (let effect = first; effect < then.length && !turn.board.outcome; effect++) {
      if (then[effect]!.enter === undefined) carryOut(turn, then[effect]!);
      else
        return queue(
          turn,
          { kind: 'specialCall', trigger, effect, from: 0 },
          { kind: 'specialEffects', trigger, effect: effect + 1 },
        );
    }
    if (!turn.board.outcome && then.some(({ score, lift: id }) => score ?? id)) turn.ruleset.special!.judge?.(turn);
  },
};

function waitingFor(at: Position, clause: Clause): Piece[] {
  const { enter } = effectAt(at, clause);
  return at.board.pieces.filter(({ id, zone }) => zone === WAITING && at.scenario.pieces[id]?.group === enter);
}

function roomFor(at: Position, piece: Piece, clause: Clause): HexId[] {
  return hexesOf(at.map.grid, effectAt(at, clause).at).filter((hex) => at.ruleset.special!.canStand(at, piece, hex));
}

/** X2.1, X2.2: a group's pieces enter in the order listed. */
const call: Procedure<Game, Call> = {
  run(turn, { trigger, effect, from }) {
    const clause = { trigger, effect };
    const waiting = waitingFor(turn, clause);
    const next = waiting.find((piece) => piece.id >= from && roomFor(turn, piece, clause).length > 0);
    if (next) {
      return queue(
        turn,
        { kind: 'specialPlace', ...clause, piece: next.id },
        { kind: 'specialCall', ...clause, from: next.id + 1 },
      );
    }
    const { due } = turn.board.special!;
    const others = due.filter((it) => it.trigger !== trigger || it.effect !== effect);
    if (waiting.length > 0) turn.explain?.(because(RULES.noRoom, 'special.noRoom', { units: waiting.map(who) }));
    if (waiting.length > 0 === others.length < due.length) return;
    note(turn, { due: waiting[0] ? [...others, { ...clause, side: waiting[0].side }] : others });
  },
};

const place: Question<Game, Place, { kind: 'enter'; piece: PieceId; to: HexId }> = {
  side: (at, { piece }) => at.piece(piece).side,
  choices: (at, step) =>
    roomFor(at, at.piece(step.piece), step).map((to) => ({ kind: 'enter', piece: step.piece, to })),
  answer(turn, _, { piece, to }) {
    turn.explain?.(because(RULES.enter, 'special.entered', { unit: { piece }, hex: { hex: to } }));
    turn.emit({ kind: 'move', pieces: [piece], path: [to], manner: 'place' });
    turn.ruleset.special!.arrive?.(turn, turn.piece(piece));
  },
  prompt(at, step) {
    const count = waitingFor(at, step).filter(({ id }) => id > step.piece).length;
    const key = count > 0 ? 'special.ask.placeNext' : 'special.ask.place';
    return { ...because(RULES.enter, key, { unit: { piece: step.piece }, count }), kind: 'enter' };
  },
  offer: (_, __, { to }) => ({
    label: text('special.do.place', { hex: { hex: to } }),
    picks: [{ hex: to }],
    tone: 'move',
  }),
  refuse: () => because(RULES.enter, 'special.no.place'),
};

/** X1.4 */
const choose: Question<Game, Choose, { kind: 'useRule' | 'keepRule' }> = {
  side: (at, { trigger }) => sideNamed(at.scenario, triggerAt(at, trigger).when!.side!),
  choices: () => [{ kind: 'keepRule' }, { kind: 'useRule' }],
  answer(turn, { trigger }, { kind }) {
    if (kind === 'useRule') fire(turn, trigger);
  },
  prompt: (at, { trigger }) => ({
    ...because(RULES.chosen, 'special.ask.use', { name: titleOf(at, triggerAt(at, trigger), true) }),
    kind: 'useRule',
  }),
  offer(at, { trigger }, { kind }) {
    const offer = { label: text(`special.do.${kind}`), picks: [] };
    if (kind === 'keepRule') return offer;
    const { then } = triggerAt(at, trigger);
    const reasons = then.map((effect) => describeEffect(at, effect));
    const pieces = then.flatMap((effect) => (effect.unit ? at.board.pieces.filter(bearsOn(at, effect)) : []));
    const hexes = reasons.flatMap((reason) => reason.hexes ?? []);
    return { ...offer, preview: { reasons, pieces: pieces.map(({ id }) => id), hexes } };
  },
};

/** X1.3. The die of a secret trigger is seen to fall, but not what it needs. */
function rolls(turn: Turn, { when, secret }: Trigger, index: number): boolean {
  const least = when!.roll!;
  const kept = secret !== undefined && !turn.board.special!.fired[index];
  const purpose = kept ? text('special.roll.secret') : text('special.roll', { least });
  const side = sideNamed(turn.scenario, secret ?? when!.side ?? '');
  const roll = { die: SPECIAL_DIE, count: 1, meanings: [1, 2, 3, 4, 5, 6], side, purpose, rule: RULES.roll };
  return turn.roll(roll)[0]! >= least;
}

function beginMoment(turn: Turn, { round }: Moment): void {
  const { board, scenario } = turn;
  if (round && roundOf(board) === 1) {
    for (const { then, say } of scenario.triggers!.filter(standsFromStart)) {
      if (say) turn.explain?.(because(RULES.trigger, 'verbatim', { text: say }));
      for (const effect of then) if (!effect.stance) turn.explain?.(describeEffect(turn, effect));
    }
  }
  const over = ({ turn: last = Infinity, round: lastRound = Infinity }): boolean =>
    last < board.turn.number || lastRound < roundOf(board);
  const before = board.special!.score;
  lift(turn, over);
  if (board.special!.score !== before) turn.ruleset.special!.judge?.(turn);
  if (!round) return;
  for (const { trigger, effect } of board.special!.due) queue(turn, { kind: 'specialCall', trigger, effect, from: 0 });
}

/** X1.2 */
const moment: Procedure<Game, Moment> = {
  run(turn, step) {
    if (step.from < 0) {
      beginMoment(turn, step);
      return queue(turn, { ...step, from: 0 });
    }
    for (let index = step.from; index < turn.scenario.triggers!.length; index++) {
      const trigger = triggerAt(turn, index);
      const { when = { until: 1 } as NonNullable<Trigger['when']>, repeat } = trigger;
      if (
        isBlankTrigger(trigger) ||
        !isTimed(trigger) ||
        (turn.board.special!.fired[index] && !(repeat && trigger.when))
      )
        continue;
      const now = when.side === undefined ? step.round : step.sides.includes(sideNamed(turn.scenario, when.side));
      if (!now || timesMet(turn, when) === 0 || (when.roll !== undefined && !rolls(turn, trigger, index))) continue;
      if (when.chosen) queue(turn, { kind: 'specialChoice', trigger: index });
      else fire(turn, index);
      return queue(turn, { ...step, from: index + 1 });
    }
  },
};

/** The step that tests the timed triggers, once a game has announced a round or a turn. */
export function momentOf(event: { kind: 'round' } | { kind: 'turn'; side: SideId }): Moment {
  if (event.kind === 'round') return { kind: 'specialMoment', round: true, sides: [], from: -1 };
  return { kind: 'specialMoment', round: false, sides: event.side === NOBODY ? SIDES : [event.side], from: -1 };
}

/** X1.6: whether a trigger that waits on events is due. One that repeats is made ready again here. */
function isDue(turn: Turn, index: number): boolean {
  const trigger = triggerAt(turn, index);
  const { fired, met } = turn.board.special!;
  const { when, repeat } = trigger;
  if (!when || isTimed(trigger) || (fired[index] && !repeat)) return false;
  const times = timesMet(turn, when);
  if (when.lost !== undefined || when.exited !== undefined) return times > (fired[index] ?? 0);
  const { [index]: last, ...others } = met;
  if (last !== undefined && times === 0 && last < turn.board.turn.number) note(turn, { met: others });
  return last === undefined && times > 0;
}

/** X1.2: what special rules do between actions. It says whether the step that waits must wait on. */
export function rest(turn: Turn): boolean {
  const { board } = turn;
  if (roundOf(board) === 0) return false;
  const before = board.special!.score;
  keepUp(turn);
  const due = turn.scenario.triggers!.findIndex((_, index) => isDue(turn, index));
  if (board.special!.score !== before) turn.ruleset.special!.judge?.(turn);
  if (board.outcome) return true;
  if (due >= 0) fire(turn, due);
  else endIfGone(turn);
  return due >= 0 || board.outcome !== null;
}

export const specialSteps = {
  specialMoment: moment,
  specialChoice: choose,
  specialEffects: effects,
  specialCall: call,
  specialPlace: place,
};

/** A step of the engine's own, of which a game's evaluator knows nothing. */
export function isSpecialStep({ kind }: Game['step']): boolean {
  return Object.hasOwn(specialSteps, kind);
}
