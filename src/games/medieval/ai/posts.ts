import { enemyOf, type Piece } from '../../../engine';
import { crewSize, handsAt, structuresNear } from '../rules/crews';
import type { MedievalPosition } from '../rules/game';
import { worksOf } from '../rules/ground';
import { is, kitOf, onField } from '../rules/men';
import { isSpotted } from '../rules/sight';
import { waysOnWheels } from './ways';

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

/** Whether a man is to stay where he is. */
export function isPosted(at: MedievalPosition, man: Piece): boolean {
  return is(man, 'captive') || isCrew(at, man) || isHiding(at, man);
}
