import {
  because,
  NO_CHANCE,
  Play,
  text,
  type HexId,
  type Reason,
  type Setting,
  type StagedAttack,
} from '../../../engine';
import { isOpen } from './field';
import type { Starfall, StepCalled } from './game';
import type { StarfallScenario } from './scenario';
import { movers, refuseMove } from './steps/mobilize';
import type { Rules } from './tables';

/** S3.2: all the units of one hex that can come attack another. The hands are dealt afresh for each sample. */
export function stage(setting: Setting<Starfall>, from: HexId, to: HexId): StagedAttack<Starfall> | Reason {
  const play = new Play(setting, { ...setting.ruleset.setup(setting), stack: [] }, NO_CHANCE);
  const units = [...play.piecesAt(from)];
  const [first] = units;
  if (!first || isOpen(play, to, first.side))
    return because('S3.2', 'no.battle', { hex: { hex: from }, to: { hex: to } });

  const order: StepCalled<'mobilize'> = { kind: 'mobilize', side: first.side, hex: to, from };
  play.emit({ kind: 'turn', number: 1, side: first.side });
  for (const unit of units) {
    if (movers(play, order).includes(unit)) play.emit({ kind: 'move', pieces: [unit.id], path: [to], manner: 'march' });
  }
  if (units.every(({ hex }) => hex === from)) return refuseMove(play, order, first);
  play.state.stack.push(order, { kind: 'deal' });
  return { state: play.state, action: { kind: 'attack' }, assumes: [text('assume.freshHands')] };
}

/** S1.3: each side takes the faction of its units, and keeps its Home but not its cards or orders. */
export function refit(scenario: StarfallScenario, rules: Rules): StarfallScenario {
  const { map, pieces } = scenario;
  const sides = scenario.sides.map(({ id, name, home }) => {
    const type = pieces.find(({ side }) => side === id)?.type ?? '';
    return { id, name, home, faction: rules.units[type]?.faction };
  });
  const homes = [...(map.terrain?.home ?? []), ...sides.map(({ home }) => home)];
  return { ...scenario, sides, orders: [], map: { ...map, terrain: { ...map.terrain, home: homes } } };
}
