import { enemyOf, NEVER, type HexId, type Piece } from '../../../engine';
import { helpersAgainst } from '../rules/combat';
import { crewSize, engineServedBy, handsAt, structuresNear } from '../rules/crews';
import type { Action, MedievalPosition, Melee, Phase, Shot } from '../rules/game';
import { engagers, structureAt, worksOf } from '../rules/ground';
import { has, idsOf, is, isMan, kitOf, menNear, onField } from '../rules/men';
import { meleeOf } from '../rules/orders/attacks';
import { KNEELING_MP, movesOf, wayTo } from '../rules/orders/movement';
import { shotOf } from '../rules/orders/shooting';
import type { Way } from '../rules/routes';
import { allShotsOf } from '../rules/shots';
import { isSpotted } from '../rules/sight';
import { mpLeft } from '../rules/values';
import { meleeGain, shotGain } from './blows';
import { fighterFor } from './fighter';
import { blowsGain, Openings, strikersOf } from './gangs';
import { Outlook } from './standing';
import { tuningOf } from './tuning';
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
  if (objective) return tuningOf(at).wreck * objective.points + nearlyDown;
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

/** M19.2, M20.2: an engine or a ram at work needs him where he is. Irregulars wait for a missing hand to come back. */
function isCrew(at: MedievalPosition, man: Piece): boolean {
  return structuresNear(at, man).some((structure) => {
    const { engine, batters } = worksOf(at, structure);
    if (!engine && !(batters && waysOnWheels(at, man.side)[structure.hex] === 0)) return false;
    const [hands, needed] = [handsAt(at, structure), crewSize(at, structure)];
    return hands.slice(0, needed).includes(man) && (hands.length >= needed || kitOf(at, man).quality === 'irregular');
  });
}

/** M15.7, M19.3: an army may break with its general, so while enemy engines stand he stays out of sight if he is. */
function isHiding(at: MedievalPosition, man: Piece): boolean {
  const [{ grade }, enemy] = [kitOf(at, man), enemyOf(man.side)];
  if (grade !== 'general' && grade !== 'king') return false;
  const engines = at.board.pieces.some((it) => it.side === enemy && onField(it) && at.survey.works[it.id]?.engine);
  return engines && !isSpotted(at, enemy, man.hex);
}

/** A shield wall spares several men, and leaves the enemy no better mark among them. */
const WALL = 4;

function movesWeigher(at: MedievalPosition, man: Piece, phase: Phase): Weigh {
  if (is(man, 'captive') || isCrew(at, man) || isHiding(at, man)) return () => NEVER;
  const [outlook, tuning] = [new Outlook(at, man), tuningOf(at)];
  const { ways, me } = outlook;
  const [openings, mp] = [new Openings(at, me, phase === 'charge'), mpLeft(at, man)];
  const worth = (hex: HexId, spent: number): number => {
    const blow = openings.from(hex);
    // M9.8: he kneels if he has the MP left, until he strikes.
    const kneels = !me.rides && blow === 0 && (spent + KNEELING_MP <= mp || (spent === 0 && is(man, 'kneeling')));
    return blow + outlook.standing(hex, kneels);
  };
  const now = worth(man.hex, 0);
  const parting = tuning.parting + engagers(at, man).reduce((sum, foe) => sum + me.struckBy(fighterFor(at, foe)), 0);
  const walk = ({ hex, cost, risk }: Way): number => {
    const gain = worth(hex, cost) - now - 0.003;
    // M4.7: each enemy whose reach he leaves may strike him, and any blow that tells ends his move.
    return risk > 0 ? Math.min(gain, gain / (1 + risk * tuning.stopped)) - parting : gain;
  };
  let walking: number | undefined;
  return ({ kind, hex = man.hex, target, how }) => {
    switch (kind) {
      // M10.1: it gives up a cycle's moves and blows, so it is for men who wait under threat with nobody yet to strike.
      case 'call': {
        const waits = outlook.guarded.length > 0 && menNear(at, enemyOf(man.side), man.hex, 3).length === 0;
        return how === 'shield-wall' && waits ? WALL * outlook.danger(man.hex) - 0.005 : NEVER;
      }
      case 'move':
        return walk(wayTo(at, man, hex));
      // M9.8. Any move that gains comes first.
      case 'kneel':
        return outlook.danger(man.hex, true) < outlook.danger(man.hex) - 0.003 ? 1e-6 : NEVER;
      case 'disengage':
        return worth(hex, mp) - now - 0.02;
      case 'charge': {
        const quarry = at.piece(target!);
        // M15.4
        const terror = me.rides && !is(quarry, 'mounted') ? tuning.terror : 0;
        const blow = openings.from(hex, quarry) + terror;
        // He could still move instead.
        walking ??= Math.max(0, ...movesOf(at, man).map(walk));
        return blow + outlook.standing(hex) - now - walking;
      }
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
export function weigherFor(at: MedievalPosition, piece: Piece, phase: Phase): Weigh {
  if (phase === 'move' || phase === 'charge')
    return isMan(at, piece) ? movesWeigher(at, piece, phase) : trainWeigher(at, piece);
  if (phase === 'fire' && isMan(at, piece) && engineServedBy(at, piece)) return () => NEVER;
  // M5.1: a crossbowman who keeps his shot for the enemy's turn is free to move.
  const roots = phase === 'fire' && isMan(at, piece) && kitOf(at, piece).missile?.kind === 'crossbow';
  const fear = roots ? tuningOf(at).rooted * new Outlook(at, piece, false).blowsFeared(piece.hex, false) : 0;
  return (action) => {
    const { kind, target } = action;
    if (kind === 'attack') return attackGain(at, meleeOf(at, piece, action));
    if (kind === 'shoot' || kind === 'pierce' || kind === 'incendiary') {
      const shot = shotOf(at, action, phase === 'fire' ? 'offensive' : phase === 'melee' ? 'extra' : 'defensive');
      return shotGain(at, shot, () => wreckGain(at, piece, structureAt(at, shot.hex))) - fear;
    }
    // M8.5: a pip is worth about a quarter of a shot.
    if (kind === 'aim') return 1.25 * tuningOf(at).aim * bestShot(at, piece, 'offensive') - fear;
    // M17.4: each arrow of a volley does better than it would alone.
    if (kind === 'call') return action.how === 'volley' ? VOLLEY : NEVER;
    if (kind === 'smash') return wreckGain(at, piece, at.piece(target!));
    return kind === 'rally' ? 0.5 : kind === 'summon' ? 0.25 : NEVER;
  };
}
