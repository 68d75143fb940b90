import { FOLLY } from '../../../engine/appraisal';
import { enemyOf, type Piece } from '../../../engine/board';
import { supportersOf } from '../combat';
import type { Action, MedievalPosition, Phase } from '../game';
import { engagers, levelAt, structureAt, worksOf } from '../ground';
import { has, idsOf, is, isMan, onField } from '../men';
import { alliesOf, chargersOf } from '../orders/attacks';
import { movesOf } from '../orders/movement';
import { crewOf } from '../works';
import { Fighter, meleeGain, shotGain } from './blows';
import { Outlook } from './standing';
import { BARRED, objectivesOf, trainOf, waysFor, waysOnWheels } from './ways';

type Weigh = (deed: Action) => number;

/** What a blow at a structure is worth: an objective, an engine, or whatever bars the way. */
function wreckGain(at: MedievalPosition, by: Piece, structure: Piece | undefined): number {
  if (!structure) return FOLLY;
  const { opens, engine, crew, built } = worksOf(at, structure);
  const objective = objectivesOf(at, by.side).find(({ hex, goal }) => hex === structure.hex && goal === 'destroy');
  const nearlyDown = 1 / structure.strength;
  if (objective) return 0.15 * objective.points + nearlyDown;
  if (structure.side !== enemyOf(by.side) || opens?.wholeMove) return FOLLY;
  if (engine || crew) return 0.08 + nearlyDown;
  if (!isMan(at, by)) return built ? 0.05 + (opens ? 0.05 : 0) + 3 * nearlyDown : FOLLY;
  const ways = waysFor(at, by);
  return ways[by.hex]! - ways[structure.hex]! > 5 ? 0.02 + nearlyDown : FOLLY;
}

function attackGain(at: MedievalPosition, man: Piece, target: Piece, how: string | undefined): number {
  if (how !== undefined && how !== 'together') return FOLLY;
  const attackers = [man, ...(how ? alliesOf : chargersOf)(at, man, target)];
  const supporters = [...(how ? supportersOf(at, attackers) : []), ...supportersOf(at, [target])];
  return 0.01 + meleeGain(at, { attackers: idsOf(attackers), defenders: [target.id], supporters: idsOf(supporters) });
}

/** M19.2, M20.2: an engine or a ram at work needs him where he is. */
function isCrew(at: MedievalPosition, man: Piece): boolean {
  return at.map.grid.around(man.hex).some((hex) => {
    const structure = structureAt(at, hex);
    if (structure?.side !== man.side || !onField(structure)) return false;
    const { engine, batters } = worksOf(at, structure);
    const working = engine ?? (batters && waysOnWheels(at, man.side)[hex] === 0);
    return Boolean(working) && crewOf(at, structure)?.includes(man);
  });
}

function movesWeigher(at: MedievalPosition, man: Piece, phase: Phase): Weigh {
  if (is(man, 'captive') || isCrew(at, man)) return () => FOLLY;
  const outlook = new Outlook(at, man);
  const { ways } = outlook;
  const now = outlook.standing(man.hex);
  // M4.7: each enemy whose reach he leaves may strike him, and any blow that tells ends his move.
  const risks = new Map(
    phase === 'move' && outlook.threatened ? movesOf(at, man).map((way) => [way.hex, way.risk]) : [],
  );
  const parting = engagers(at, man).reduce(
    (sum, foe) => sum + new Fighter(at, man).suffers(new Fighter(at, foe).att, 1, 0),
    0,
  );
  return ({ kind, hex = man.hex, target }) => {
    switch (kind) {
      case 'move':
        return (
          (outlook.standing(hex) - now) * 0.6 ** (risks.get(hex) ?? 0) -
          0.08 * (risks.get(hex) ?? 0) -
          parting -
          0.008 -
          0.0005 * at.map.grid.distance(man.hex, hex)
        );
      case 'disengage':
        return outlook.standing(hex) - now - 0.02;
      case 'charge': {
        const blow = meleeGain(at, { attackers: [man.id], defenders: [target!], supporters: [] }, hex);
        // He could still move instead, so a charge must do better than walking up would.
        const walking = 0.7 * outlook.blow(hex);
        return blow - walking + 0.5 * Math.min(0, outlook.standing(hex) - now) - 0.3 * outlook.danger(hex);
      }
      case 'work': {
        const door = at.piece(target!);
        return !is(door, 'open') && ways[door.hex]! < ways[man.hex]! && door.side !== man.side ? 0.3 : FOLLY;
      }
      case 'climb':
        return ways[man.hex]! - ways[hex]! >= BARRED && trainOf(at, man.side).length === 0 ? 0.05 : FOLLY;
      case 'kindle':
        return has(at, man, 'torch') ? 1.5 * wreckGain(at, man, structureAt(at, hex)) : FOLLY;
      default:
        return kind === 'stand' || kind === 'mount' ? 0.4 : FOLLY;
    }
  };
}

/** M20.3: the train makes for the walls, where a ladder is raised. */
function trainWeigher(at: MedievalPosition, structure: Piece): Weigh {
  if (!trainOf(at, structure.side).includes(structure)) return () => FOLLY;
  const ways = waysOnWheels(at, structure.side);
  return ({ kind, hex = structure.hex }) => {
    if (kind === 'shift') return 0.9 * (ways[structure.hex]! - ways[hex]!) - 0.5;
    return structure.facing === null && levelAt(at, hex) > levelAt(at, structure.hex) ? 1 : FOLLY;
  };
}

/** What each of a piece's deeds should gain in a phase, beside doing nothing. */
export function weigherFor(at: MedievalPosition, piece: Piece, phase: Phase): Weigh {
  if (phase === 'move' || phase === 'charge')
    return isMan(at, piece) ? movesWeigher(at, piece, phase) : trainWeigher(at, piece);
  const when = phase === 'fire' ? 'offensive' : phase === 'melee' ? 'extra' : 'defensive';
  return ({ kind, target: id, hex, how }) => {
    if (kind === 'rally') return 0.5;
    if (kind === 'incendiary') return 0.6 * wreckGain(at, piece, structureAt(at, hex!));
    if (id === undefined || kind === 'challenge' || kind === 'pair') return FOLLY;
    const target = at.piece(id);
    if (!isMan(at, target)) return wreckGain(at, piece, target);
    if (kind === 'attack') return attackGain(at, piece, target, how);
    if (kind === 'summon') return 0.25;
    const shot = { shooter: piece.id, target: id, hex: target.hex, when } as const;
    return 0.001 + shotGain(at, kind === 'pierce' ? { ...shot, piercing: true } : shot, target);
  };
}
