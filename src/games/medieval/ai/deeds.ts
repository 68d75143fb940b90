import { enemyOf, NEVER, type Piece, type Thought } from '../../../engine';
import { helpersAgainst } from '../rules/combat';
import { engineServedBy } from '../rules/crews';
import type { Action, MedievalPosition, Melee, Phase, Shot } from '../rules/game';
import { structureAt, structuresAround, worksOf } from '../rules/ground';
import { doneBy, has, idsOf, is, isMan, kitOf, menNear } from '../rules/men';
import { meleeOf } from '../rules/orders/attacks';
import { shotOf } from '../rules/orders/shooting';
import { allShotsOf } from '../rules/shots';
import { meleeGain, shotGain } from './blows';
import { blowsGain, strikersOf } from './gangs';
import { Manoeuvre } from './manoeuvre';
import { isPosted } from './posts';
import { Sketch } from './sketch';
import { BARRED, openGoals, trainOf, waysFor, waysOnWheels } from './ways';

/** More than any one shot gains. */
const VOLLEY = 2;

type Weigh = (deed: Action) => number;

/** What a blow at a structure is worth: an objective, an engine, or whatever bars the way. */
function wreckGain(at: MedievalPosition, by: Piece, structure: Piece | undefined): number {
  if (!structure) return NEVER;
  const { opens, engine, crew, built } = worksOf(at, structure);
  const objective = openGoals(at, by.side).find(({ hex, goal }) => hex === structure.hex && goal === 'destroy');
  const nearlyDown = 1 / structure.strength;
  if (objective) return 0.15 * objective.points + nearlyDown;
  const stake = structure.side === enemyOf(by.side) ? (at.aims?.stake(structure) ?? 0) : 0;
  if (stake > 0) return 0.15 * stake + nearlyDown;
  if (structure.side !== enemyOf(by.side) || opens?.wholeMove) return NEVER;
  if (engine || crew) return 0.08 + nearlyDown;
  if (!isMan(at, by)) return built ? 0.05 + (opens ? 0.05 : 0) + 3 * nearlyDown : NEVER;
  const ways = waysFor(at, by);
  return ways[by.hex]! - ways[structure.hex]! > 5 ? 0.02 + nearlyDown : NEVER;
}

/** M10.2: whoever can support the defender will. M6.1: those who join in, and the man they attack, are then done with. */
function attackGain(at: MedievalPosition, melee: Melee): number {
  const gain = meleeGain(at, { ...melee, supporters: [...melee.supporters, ...idsOf(helpersAgainst(at, melee))] });
  const lead = at.piece(melee.attackers[0]!);
  const others = strikersOf(at, lead.side).filter(({ man }) => man !== lead);
  const rest = others.filter(({ man }) => !melee.attackers.includes(man.id));
  const forgone = blowsGain(at, others) - blowsGain(at, rest, at.piece(melee.defenders[0]!));
  return gain - forgone + (melee.fierce ? -0.06 : melee.special ? 0 : 0.01);
}

/** The share of one man's peril that a shield wall is worth. It spares several, and leaves the enemy no better mark among them. */
const WALL = 0.8;
/** What the blows that could fall on a crossbowman count for, when a shot would keep him from stepping away. */
const ROOTED = 1.2;

function movesWeigher(at: MedievalPosition, man: Piece, phase: Phase, thought?: Thought): Weigh {
  if (isPosted(at, man)) return () => NEVER;
  // He goes where he means to in one leg, unless a door has stopped him.
  const walks = !doneBy(at, man).moved || structuresAround(at, man).some((it) => worksOf(at, it).opens);
  const manoeuvre = new Manoeuvre(at, man, walks);
  const { sketch, mover } = manoeuvre;
  const { ways, guarded } = mover.errand;
  const [upright, peril] = [sketch.worth(), mover.self.peril];
  mover.take(mover.stay);
  const kneeling = sketch.worth();
  const worths = !walks ? [] : [...(thought ? manoeuvre.plan(thought) : manoeuvre.glance())];
  // One who does not charge may still move.
  const otherwise = worths.filter(([{ kind }]) => (phase === 'charge' ? kind !== 'charge' : kind === 'stay'));
  const idle = Math.max(...otherwise.map(([, worth]) => worth));
  return ({ kind, hex = man.hex, target, how }) => {
    switch (kind) {
      // M10.1: it gives up a cycle's moves and blows, so it is for men who wait under threat with nobody yet to strike.
      case 'call': {
        const waits = guarded.length > 0 && menNear(at, enemyOf(man.side), man.hex, 3).length === 0;
        return how === 'shield-wall' && waits ? WALL * peril - 0.005 : NEVER;
      }
      case 'move':
      case 'disengage':
      case 'charge': {
        const found = worths.find(
          ([it]) => it.kind === kind && it.hex === hex && it.quarry?.stand.fighter.man.id === target,
        );
        return found ? found[1] - idle : NEVER;
      }
      // M9.8. Any move that gains comes first.
      case 'kneel':
        return kneeling > upright + 0.002 ? 1e-6 : NEVER;
      case 'work': {
        const door = at.piece(target!);
        return !is(door, 'open') && ways[door.hex]! < ways[man.hex]! && door.side !== man.side ? 0.3 : NEVER;
      }
      case 'climb':
        return ways[man.hex]! - ways[hex]! >= BARRED && trainOf(at, man.side).length === 0 ? 0.05 : NEVER;
      case 'kindle':
        return has(at, man, 'torch') ? 1.5 * wreckGain(at, man, structureAt(at, hex)) : NEVER;
      default:
        return kind === 'stand' || kind === 'mount' ? 0.4 : NEVER;
    }
  };
}

/** M20.3: the train makes for the walls, where a ladder is raised. */
function trainWeigher(at: MedievalPosition, structure: Piece): Weigh {
  const { aims } = at;
  if (aims?.heading(structure, structure.hex) !== undefined)
    return ({ kind, hex }) =>
      kind === 'shift' ? aims.pull(structure, hex!) - aims.pull(structure, structure.hex) : NEVER;
  if (!trainOf(at, structure.side).includes(structure) || aims?.keenness(structure) === 0) return () => NEVER;
  const ways = waysOnWheels(at, structure.side);
  return ({ kind, hex = structure.hex }) => {
    if (kind === 'shift') return 0.9 * (ways[structure.hex]! - ways[hex]!) - 0.5;
    return !is(structure, 'leant') && structureAt(at, hex)?.side === enemyOf(structure.side) ? 1 : NEVER;
  };
}

/** What a man's best shot should gain, at anyone but the `spared`. */
export function bestShot(at: MedievalPosition, man: Piece, when: Shot['when'], spared?: Piece): number {
  const shots = allShotsOf(at, man, when).filter(({ target }) => target !== spared?.id);
  return Math.max(0, ...shots.map((shot) => shotGain(at, shot, () => 0)));
}

/** What each of a piece's deeds should gain in a phase, beside doing nothing. */
export function weigherFor(at: MedievalPosition, piece: Piece, phase: Phase, thought?: Thought): Weigh {
  if (phase === 'move' || phase === 'charge')
    return isMan(at, piece) ? movesWeigher(at, piece, phase, thought) : trainWeigher(at, piece);
  if (phase === 'fire' && isMan(at, piece) && engineServedBy(at, piece)) return () => NEVER;
  // M5.1: a crossbowman who keeps his shot for the enemy's turn is free to move.
  const roots = phase === 'fire' && isMan(at, piece) && kitOf(at, piece).missile?.kind === 'crossbow';
  const fear = roots ? ROOTED * new Sketch(at, piece.side, piece.hex).redraw().of(piece)!.byIdlers : 0;
  return (action) => {
    const { kind, target } = action;
    if (kind === 'attack') return attackGain(at, meleeOf(at, piece, action));
    if (kind === 'shoot' || kind === 'pierce' || kind === 'incendiary') {
      const shot = shotOf(at, action, phase === 'fire' ? 'offensive' : phase === 'melee' ? 'extra' : 'defensive');
      return shotGain(at, shot, () => wreckGain(at, piece, structureAt(at, shot.hex))) - fear;
    }
    // M8.5: a pip is worth about a quarter of a shot.
    if (kind === 'aim') return 0.75 * bestShot(at, piece, 'offensive') - fear;
    // M17.4: each arrow of a volley does better than it would alone.
    if (kind === 'call') return action.how === 'volley' ? VOLLEY : NEVER;
    if (kind === 'smash') return wreckGain(at, piece, at.piece(target!));
    return kind === 'rally' ? 0.5 : kind === 'summon' ? 0.25 : NEVER;
  };
}
