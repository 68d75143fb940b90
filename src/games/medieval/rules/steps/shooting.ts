import { enemyOf, who, withOwn, type Piece, type PieceId } from '../../../../engine';
import { sumOf } from '../../../../mechanics';
import { attempt, rollSum } from '../dice';
import { terms } from '../effects';
import type { Action, Asking, MedievalPosition, MedievalTurn, Shot, StepCalled } from '../game';
import { groundIs } from '../ground';
import { alarm, halt, suffer } from '../harm';
import * as men from '../men';
import { isMan, mark, note, onField, setCount } from '../men';
import { whyNotAimed } from '../shooting-refusals';
import { aimOf, allShotsOf, bandOf, bestOf, canHit, hindrance, missileOf, shotPreview, shotRoll } from '../shots';
import { isSpotted, sees } from '../sight';
import { button, phrase, tell, why } from '../words';
import { damage, ignite } from '../works';
import { isUnderWay } from './walk';

/** M5.1, M8.4, M19.2: what a shot uses up. */
function expend(turn: MedievalTurn, shooter: Piece, shot: Shot): void {
  const { when } = shot;
  const kit = withOwn(turn.survey.kits[shooter.id], shooter.own);
  note(turn, shooter, when === 'extra' ? { attacked: true } : { [when]: true });
  if (when === 'offensive' && aimOf(turn, shot).band > 0) note(turn, shooter, { longShot: true });
  if (!kit) {
    setCount(turn, shooter, 'load', 0);
    mark(turn, shooter, 'unloaded', turn.survey.works[shooter.id]!.engine!.turnsPerShot > 1);
  } else if (shot.target !== null) {
    if (kit.missile?.kind === 'crossbow' && when === 'offensive') note(turn, shooter, { stopped: true });
    if (kit.missile?.carried !== undefined) setCount(turn, shooter, 'thrown', men.count(shooter, 'thrown') + 1);
  }
}

/** M13.5 */
function parries(turn: MedievalTurn, me: Piece, shot: Shot): boolean {
  const aim = aimOf(turn, shot);
  if (!men.mayParry(turn, me, aim.shooter)) return false;
  const modifiers = terms(turn, { me }, 'parry', { ...aim, cover: sumOf(terms(turn, { me }, 'cover', aim)) });
  const bands = [[4, 'deflected'] as const, [Infinity, 'nothing'] as const];
  return attempt(turn, me, { name: 'parry', rule: 'M13.5', terms: modifiers, bands }) === 'deflected';
}

/** A shot declared earlier, as it stands now: its target may have moved or fallen. One not taken is not spent. */
function stillOn(at: MedievalPosition, shot: Shot): Shot | undefined {
  if (shot.target === null) return shot;
  const [shooter, target] = [at.piece(shot.shooter), at.piece(shot.target)];
  if (!onField(target) || (isMan(at, shooter) && hindrance(at, shooter, shot.when))) return undefined;
  if (shot.passing)
    return target.hex === shot.hex && isUnderWay(at, target) && sees(at, shooter.hex, shot.hex) ? shot : undefined;
  if (target.hex === shot.hex) return shot;
  const now = { ...shot, hex: target.hex };
  return aimOf(at, now).band >= 0 && (shot.indirect || sees(at, shooter.hex, now.hex)) ? now : undefined;
}

/** M5.5 to M5.7, M14.2, M19.3 */
export function shoot(turn: MedievalTurn, step: StepCalled<'shoot'>): void {
  const shot = stillOn(turn, step.shot);
  if (!shot) return;
  const shooter = turn.piece(shot.shooter);
  const target = shot.target === null ? undefined : turn.piece(shot.target);
  const engine = turn.survey.works[shooter.id]?.engine;
  const line = { from: shooter.hex, to: shot.hex };
  turn.emit({ kind: 'combat', side: shooter.side, ...line });
  const count = turn.map.grid.distance(line.from, line.to);
  const rule = engine ? 'M19.3' : shot.when === 'defensive' ? 'M5.2' : 'M5.1';
  tell(turn, rule, target ? 'shot' : 'shot.incendiary', { man: shooter, target: target ?? { hex: shot.hex }, count });
  turn.emit({ kind: 'strike', style: engine && !engine.direct ? 'stone' : 'arrows', ...line });
  const hit = attempt(turn, { side: shooter.side, hex: shot.hex }, shotRoll(turn, shot));
  expend(turn, shooter, shot);

  if (hit === 'hit') {
    if (target && engine) damage(turn, target, engine.damage, rollSum(turn, 'damage', 'M19.1', target, engine.dice));
    else ignite(turn, shooter, shot.hex, true);
  } else if (target && hit !== 'miss' && !parries(turn, target, shot)) {
    if (shot.passing) halt(turn, target);
    // M8.1
    if (
      withOwn(turn.survey.kits[shooter.id], shooter.own)?.missile?.barbed &&
      (hit === 'DR' || hit === 'DS') &&
      men.hasShield(turn, target)
    ) {
      tell(turn, 'M8.1', 'pinned', { man: target });
      mark(turn, target, 'pinned');
    }
    suffer(turn, [target], hit, { from: line.from });
  }
  if (target && isMan(turn, target) && men.surprises(turn, shooter)) alarm(turn, target, 'surprised');
  turn.next({ kind: 'closeCombat' });
}

/** M17.4: a bowman's shot in a volley of so many, lobbed where he has no line of fire. */
export function arrowAt(at: MedievalPosition, man: Piece, foe: Piece, volley: number): Shot | undefined {
  const { id, hex } = foe;
  const band = bandOf(missileOf(at, man)!.range, men.apart(at, man, foe));
  if (band < 0 || men.scruple(at, man, foe)) return undefined;
  const shot: Shot = { shooter: man.id, target: id, hex, when: 'offensive', volley };
  if (sees(at, man.hex, hex)) return shot;
  return band > 0 && !groundIs(at, hex, 'roofed') && isSpotted(at, man.side, hex)
    ? { ...shot, indirect: true }
    : undefined;
}

/** M17.4: a bowman's shots at the enemies within 2 of the aiming point. */
function volleyShots(
  at: MedievalPosition,
  bowman: PieceId,
  { centre, waiting, shots }: StepCalled<'aimVolley'>,
): Shot[] {
  const [man, size] = [at.piece(bowman), waiting.length + shots.length];
  const foes = men.menNear(at, enemyOf(man.side), centre, 2);
  return foes.flatMap((foe) => arrowAt(at, man, foe, size) ?? []);
}

/** Each bowman takes his best shot among the targets that have drawn the fewest. */
function spreadVolley(at: MedievalPosition, step: StepCalled<'aimVolley'>): Shot[] {
  const declared = [...step.shots];
  for (const bowman of step.waiting) {
    const own = volleyShots(at, bowman, step);
    const useful = own.filter((shot) => canHit(at, shot));
    const drawn = ({ target }: Shot): number => declared.filter((other) => other.target === target).length;
    const fewest = Math.min(...useful.map(drawn));
    declared.push(
      bestOf(
        at,
        useful.filter((shot) => drawn(shot) === fewest),
      ) ?? own[0]!,
    );
  }
  return declared;
}

function loose(turn: MedievalTurn, shots: readonly Shot[]): void {
  tell(turn, 'M17.4', 'volley', { count: shots.length, men: shots.map(({ shooter }) => turn.piece(shooter)) });
  turn.next(...shots.toSorted((a, b) => a.shooter - b.shooter).map((shot) => ({ kind: 'shoot', shot }) as const));
}

function aimedAt(at: MedievalPosition, step: StepCalled<'aimVolley'>, { target }: Action): Shot | undefined {
  return volleyShots(at, step.waiting[0]!, step).find((shot) => shot.target === target);
}

/** M17.4: every target is declared before any arrow flies. */
export const aimVolley: Asking<'aimVolley'> = {
  side: (at) => at.board.turn.side,
  prompt: (at, { waiting }) => why('M17.4', 'ask.aimVolley', { man: at.piece(waiting[0]!) }),
  refuse: (at, { centre, waiting }, picks) => whyNotAimed(at, at.piece(waiting[0]!), centre, picks),
  choices(at, step) {
    const settled = step.waiting.every((bowman) => volleyShots(at, bowman, step).length === 1);
    const own = settled ? [] : volleyShots(at, step.waiting[0]!, step);
    return [{ kind: 'spread' }, ...own.map(({ target }) => ({ kind: 'shoot', target: target! }))];
  },
  offer(at, step, action) {
    const shot = aimedAt(at, step, action);
    if (!shot) return button('do.spread', {}, { main: true });
    const [man, target] = [at.piece(shot.shooter), at.piece(shot.target!)];
    return {
      label: phrase('do.shoot', { man, target }),
      picks: [who(target)],
      tone: 'attack',
      preview: shotPreview(at, shot),
    };
  },
  answer(turn, step, action) {
    const [{ waiting, shots }, shot] = [step, aimedAt(turn, step, action)];
    if (!shot) loose(turn, spreadVolley(turn, step));
    else if (waiting.length > 1) turn.next({ ...step, waiting: waiting.slice(1), shots: [...shots, shot] });
    else loose(turn, [...shots, shot]);
  },
};

/** Each man who can takes his best shot, one after another. */
export function atWill(turn: MedievalTurn, step: StepCalled<'atWill'>): void {
  const [id, ...waiting] = step.waiting;
  if (id === undefined) return;
  const man = turn.piece(id);
  const shot = hindrance(turn, man, step.when) ? undefined : bestOf(turn, allShotsOf(turn, man, step.when));
  if (shot) turn.next({ kind: 'shoot', shot });
  turn.next({ ...step, waiting });
}
