import { text, withOwn, type Fact, type Piece, type RuleId, type Setting, type Values } from '../../../engine';
import type { Ancients } from './game';
import { isLeader, splashes } from './pieces';
import type { Trait, UnitType } from './tables/units';

const TRAIT_RULES: Record<Trait, RuleId> = {
  'light-foot': 'A4.7',
  woodsmen: 'A13.2',
  fierce: 'A2.3',
  impetuous: 'A2.4',
  armoured: 'A2.5',
  machine: 'A8.4',
};

function figure(name: string, value: Fact['value'], rule: RuleId = 'A2.1'): Fact {
  return { label: text(`fact.${name}`), value, rule };
}

function remark(rule: RuleId, key: string, values?: Values): Fact {
  return { value: text(`fact.${key}`, values), rule };
}

function diceOf({ arm, dice, battleBack }: UnitType): Fact {
  if (arm === 'elephant') return figure('dice', text('fact.byOpponent'), 'A10.1');
  return figure('dice', dice === battleBack ? dice : text('fact.diceBack', { dice, battleBack }));
}

export function pieceFacts(setting: Setting<Ancients>, piece: Piece): Fact[] {
  if (isLeader(piece)) {
    return [
      figure('move', setting.rules.leaderMove, 'A5.4'),
      remark('A7.2', 'leaderHelmets'),
      remark('A9.1', 'leaderFlag'),
    ];
  }
  const type = withOwn(setting.rules.units[piece.type]!, piece.own);
  const swords = type.swordsHit || (type.arm === 'chariot' && setting.options.lightChariotSwords);
  return [
    figure('class', text(`class.${type.class}`)),
    figure('blocks', text('fact.blocksOf', { left: piece.strength, full: type.blocks })),
    figure(
      'move',
      type.moveAndFight < type.move
        ? text('fact.moveOrFight', { move: type.move, fight: type.moveAndFight })
        : type.move,
    ),
    diceOf(type),
    ...(type.range > 0 ? [figure('range', type.range, 'A6.1')] : []),
    figure('retreat', text('fact.perFlag', { count: type.retreat }), 'A9.2'),
    figure('evades', text(`evades.${type.evades}`), 'A8.1'),
    ...(swords ? [] : [remark('A7.2', 'noSwords')]),
    ...(type.momentum === 'basic'
      ? []
      : [remark(type.momentum === 'none' ? 'A12.1' : 'A12.3', `momentum.${type.momentum}`)]),
    ...type.traits.filter((trait) => trait !== 'light-foot').map((trait) => remark(TRAIT_RULES[trait], trait)),
    ...(splashes(setting, type) ? [remark('A16.2', 'splash')] : []),
    ...(type.arm === 'camel' ? [remark('A2.5', 'camel')] : []),
    ...(type.arm === 'elephant' ? [remark('A10.2', 'elephantSwords'), remark('A10.5', 'elephantRampage')] : []),
  ];
}

export function terrainFacts({ rules }: Setting<Ancients>, name: string): Fact[] {
  const terrain = rules.terrain[name];
  if (!terrain) return [];
  const facts = [
    terrain.entry !== 'free' && remark('A13.2', `entry.${terrain.entry}`),
    terrain.fightOnEntry !== 'all' && remark('A13.2', `fightOnEntry.${terrain.fightOnEntry}`),
    terrain.barsMachines && remark('A13.2', 'barsMachines'),
    terrain.closeCap !== null && remark('A13.2', 'closeCap', { count: terrain.closeCap }),
    terrain.hillCaps && remark('A13.2', 'hillCaps', terrain.hillCaps),
    terrain.fireCapInto !== null && remark('A13.2', 'fireCapInto', { count: terrain.fireCapInto }),
    terrain.fireCapFrom !== null && remark('A13.2', 'fireCapFrom', { count: terrain.fireCapFrom }),
    terrain.obstructs !== 'no' &&
      remark(terrain.obstructs === 'hill' ? 'A6.6' : 'A6.4', `obstructs.${terrain.obstructs}`),
    terrain.fewerDice > 0 && remark('A13.1', 'fewerDice', { count: terrain.fewerDice }),
    terrain.footCancelSword && remark('A13.2', 'footCancelSword'),
    terrain.footIgnoreFlag && remark('A13.2', 'footIgnoreFlag'),
    terrain.walled && remark('A13.4', 'walled'),
    terrain.boggy && remark('A13.3', 'boggy'),
  ];
  return facts.filter((fact) => fact !== false && fact !== null);
}
