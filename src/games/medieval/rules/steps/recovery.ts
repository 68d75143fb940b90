import { SIDES, who, type Piece } from '../../../../engine';
import { faithReaches } from '../command';
import { crewOf, crewSize, enlist, handsAt } from '../crews';
import { FIRE, type Asking, type MedievalTurn, type State } from '../game';
import { isEngaged, neighboursOf, thingAt } from '../ground';
import { harm } from '../harm';
import * as men from '../men';
import { count, has, is, isActive, mark, setCount, unmark } from '../men';
import { button, inMode, nameOf, phrase, tell, why } from '../words';

const GIFTS = ['undaunted', 'stubborn', 'fanatic'] as const;

/** M2.3, M9.2 */
function wake(turn: MedievalTurn, man: Piece): void {
  if (!is(man, 'stunned')) return;
  const sleeps = count(man, 'sleeps');
  setCount(turn, man, 'sleeps', Math.max(0, sleeps - 1));
  if (sleeps > 1 || (sleeps === 0 && count(man, 'stunnedOn') >= turn.board.turn.number)) return;
  tell(turn, 'M2.3', 'woke', { man });
  unmark(turn, man, 'stunned');
}

/** M11.2, M13.3 */
function rest(turn: MedievalTurn, man: Piece): void {
  if (is(man, 'enraged')) {
    tell(turn, 'M13.3', 'rage.over', { man });
    unmark(turn, man, 'enraged');
    mark(turn, man, 'fatigued');
  } else if (is(man, 'fatigued') && men.isIdle(turn, man) && !isEngaged(turn, man)) {
    tell(turn, 'M11.2', 'rested', { man });
    unmark(turn, man, 'fatigued');
  }
}

/** M15.8 */
function calm(turn: MedievalTurn, man: Piece): void {
  if (!is(man, 'panic') || men.foesNear(turn, man, 5).some(isActive)) return;
  tell(turn, 'M15.8', 'calmed', { man });
  unmark(turn, man, 'panic');
}

/** M11.1 */
function free(turn: MedievalTurn, man: Piece): void {
  const around = is(man, 'captive') ? neighboursOf(turn, man.hex).filter(isActive) : [];
  if (around.length === 0 || around.some(({ side }) => side !== man.side)) return;
  tell(turn, 'M11.1', 'freed', { man });
  unmark(turn, man, 'captive');
}

/** M14.5 */
function scorch(turn: MedievalTurn, man: Piece): void {
  if (!thingAt(turn, man.hex, FIRE)) return;
  tell(turn, 'M14.5', 'fire.scorches', { man });
  harm(turn, man, 'wound');
}

/** M19.2: a crew that stood by its engine all turn has wound it. */
function reload(turn: MedievalTurn, engine: Piece): void {
  if (men.doneBy(turn, engine).offensive) return;
  const crew = crewOf(turn, engine);
  if (!crew) {
    const words = { engine, hands: handsAt(turn, engine).length, crew: crewSize(turn, engine) };
    return tell(turn, 'M19.2', 'engine.unwound', words);
  }
  enlist(turn, crew);
  // The turn in which it shoots counts too.
  const [load, needed] = [count(engine, 'load') + 1, turn.survey.works[engine.id]!.engine!.turnsPerShot - 1];
  setCount(turn, engine, 'load', load);
  tell(turn, 'M19.2', load < needed ? 'engine.wound' : 'engine.ready', { engine, load, needed });
  mark(turn, engine, 'unloaded', load < needed);
}

export function recovery(turn: MedievalTurn): void {
  const { side } = turn.board.turn;
  const own = turn.board.pieces.filter((piece) => piece.side === side && men.onField(piece));
  for (const engine of own) if (is(engine, 'unloaded')) reload(turn, engine);
  for (const each of SIDES) for (const man of men.armyOf(turn, each)) unmark(turn, man, 'charging', 'braced');
  const army = own.filter((piece) => men.isMan(turn, piece));
  for (const man of army) unmark(turn, man, ...GIFTS);
  for (const recover of [wake, rest, calm, free, scorch]) for (const man of army) recover(turn, man);
  turn.vars.thisPhase.checked = [];
  // M16.1: one who fell back only after attacking has yet to pay for it.
  const missed = men.idsOf(army.filter((man) => !men.doneBy(turn, man).attacked));
  turn.vars.thisTurn.fellBack = turn.vars.thisTurn.fellBack.filter((id) => !missed.includes(id));

  const faithful = men.idsOf(army.filter((man) => has(turn, man, 'faith')));
  turn.next({ kind: 'steady' }, ...faithful.map((piece) => ({ kind: 'bless', piece }) as const));
}

/** M18.4 */
export const bless: Asking<'bless'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => why('M18.4', 'ask.bless', { man: at.piece(piece) }),
  choices(at, { piece }) {
    const giver = at.piece(piece);
    if (!isActive(giver) || at.vars.inspired.includes(piece)) return [];
    const flock = men.activeOf(at, giver.side).filter((friend) => faithReaches(at, giver, friend));
    const gifts = flock.flatMap((man) =>
      GIFTS.filter((gift) => !has(at, man, gift)).map((how) => ({ kind: 'bless', target: man.id, how })),
    );
    return [{ kind: 'finish' }, ...gifts];
  },
  offer(at, _, { target, how }) {
    if (!how) return button('do.keepFaith', {}, { main: true });
    const man = at.piece(target!);
    return { label: phrase('do.bless', { man, name: nameOf(how) }), ...inMode(how, [who(man)]), tone: 'select' };
  },
  answer(turn, { piece }, { target, how }) {
    if (!how) return;
    const man = turn.piece(target!);
    tell(turn, 'M18.4', 'blessed', { man, name: nameOf(how), giver: turn.piece(piece) });
    turn.vars.inspired.push(piece);
    mark(turn, man, how as State);
  },
};
