import { NOBODY, roundOf } from '../../../../engine';
import { attempt, rollSum } from '../dice';
import { BODY, DEAD_HORSE, FIRE, type MedievalTurn, type StepCalled } from '../game';
import { canCatchFire, changeHex, clearAway, isEngaged, structureAt } from '../ground';
import { count, doneBy, isFit, onField, setCount } from '../men';
import { BURNT } from '../tables/ground';
import { tell } from '../words';
import { damage, ignite, light } from '../works';

const ROUNDS_ALIGHT = 5;

/** M14.2: a task is rolled as Melee opens, if the man is still at it. */
export function kindle(turn: MedievalTurn, { piece }: StepCalled<'kindle'>): void {
  const man = turn.piece(piece);
  const hex = doneBy(turn, man).post!;
  if (isFit(man) && !isEngaged(turn, man) && turn.map.grid.distance(man.hex, hex) === 1) ignite(turn, man, hex, false);
  else tell(turn, 'M14.2', 'task.lost', { man });
}

/** M14.3, M14.4: fires do their damage, and then spread. */
export function burn(turn: MedievalTurn): void {
  const fires = turn.board.pieces.filter(
    (it) => it.type === FIRE && onField(it) && count(it, 'lit') < roundOf(turn.board),
  );
  const nearby = new Set(fires.flatMap(({ hex }) => turn.map.grid.around(hex)));
  for (const fire of fires) {
    const { hex } = fire;
    const structure = structureAt(turn, hex);
    nearby.delete(hex);
    if (structure) {
      tell(turn, 'M14.3', 'fire.burns', { structure });
      damage(turn, structure, 10, rollSum(turn, 'damage', 'M14.3', fire));
      continue;
    }
    setCount(turn, fire, 'burnt', count(fire, 'burnt') + 1);
    if (count(fire, 'burnt') < ROUNDS_ALIGHT) continue;
    tell(turn, 'M14.3', 'fire.out', { hex: { hex } }, [hex]);
    for (const thing of turn.piecesAt(hex)) if ([FIRE, BODY, DEAD_HORSE].includes(thing.type)) clearAway(turn, thing);
    changeHex(turn, hex, { terrain: BURNT });
  }
  const bands = [[6, 'nothing'] as const, [Infinity, 'alight'] as const];
  for (const hex of [...nearby].filter((next) => canCatchFire(turn, next)).sort((a, b) => a - b)) {
    tell(turn, 'M14.4', 'fire.threatens', { hex: { hex } }, [hex]);
    if (attempt(turn, { side: NOBODY, hex }, { name: 'spread', rule: 'M14.4', terms: [], bands }) === 'alight')
      light(turn, hex);
  }
  turn.next({ kind: 'steady' });
}
