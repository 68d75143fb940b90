import { text, type Fact, type Piece, type RuleId, type Setting, type Text, type Values } from '../../../engine';
import { exitOf, isOffTable, pipsOf, qualityOf } from './command';
import { facingName, facingOf } from './facing';
import type { Napoleonic } from './game';
import { allowanceOf } from './marches';
import { armOf, formationOf, is, isGeneral, typeOf } from './pieces';
import { fraction, meleeRow } from './reckoning';
import { factorsOf } from './shots';
import { DICE, type Trait } from './tables';

const TRAIT_RULES: Record<Exclude<Trait, 'heavy'>, RuleId> = { drilled: 'N4.4', evades: 'N6.3', cumbersome: 'N8.4' };

function stat(rule: RuleId, name: string, value: Fact['value']): Fact {
  return { label: text(`fact.${name}`), value, rule };
}

function note(rule: RuleId, key: string, values?: Values): Fact {
  return { rule, value: text(`note.${key}`, values) };
}

function generalFacts({ rules }: Setting<Napoleonic>, general: Piece): (Fact | false)[] {
  const quality = qualityOf(general);
  const { die, plus } = rules.initiative[quality];
  const [least, most] = [DICE[die][0]! + plus, DICE[die].at(-1)! + plus];
  return [
    stat('N4.1', 'quality', text('fact.rolls', { quality: text(`quality.${quality}`), least, most })),
    pipsOf(general) > 0 && stat('N4.2', 'pips', pipsOf(general)),
    stat('N4.8', 'move', rules.general.move),
    is(general, 'spurred') && note('N11.5', 'spurred'),
    isOffTable(general) && note('N12.1', 'offTable', { hex: { hex: exitOf(general) }, count: rules.general.offTable }),
  ];
}

/** N5.5: each factor once, with the ranges that share it. */
function rangeBands(factors: readonly number[]): Text[] {
  return factors.flatMap((factor, index) => {
    if (factors[index - 1] === factor) return [];
    const change = factors.findIndex((other, later) => later > index && other !== factor);
    const [from, to] = [index + 1, change < 0 ? factors.length : change];
    return [text(from === to ? 'fact.atRange' : 'fact.atRanges', { factor: fraction(factor), from, to })];
  });
}

/** N7.1 */
function meleeNote(setting: Setting<Napoleonic>, unit: Piece): Fact {
  const { foot, square, cavalry } = setting.rules.meleeFactors[meleeRow(setting, unit)];
  // Guns and squares never charge, so neither meets a square.
  const meetsSquares = formationOf(unit) !== 'square' && armOf(setting, unit) !== 'artillery';
  const factors = { foot: fraction(foot), square: fraction(square), cavalry: fraction(cavalry) };
  return note('N7.1', meetsSquares ? 'melee' : 'meleeStanding', factors);
}

function unitFacts(setting: Setting<Napoleonic>, unit: Piece): (Fact | false)[] {
  const type = typeOf(setting, unit);
  const formation = formationOf(unit);
  const factors = factorsOf(setting, unit);
  const { general } = unit.props;
  return [
    stat('N2.1', 'strength', text('fact.outOf', { left: unit.strength, full: type.strength })),
    formation !== undefined && stat('N2.2', 'formation', text(`marker.${formation}`)),
    formation !== 'square' && stat('N1.3', 'facing', facingName(setting.map, facingOf(unit))),
    stat('N2.2', 'move', allowanceOf(setting, unit)),
    factors.length > 0 && stat('N5.5', 'fire', text('verbatim', { text: rangeBands(factors) })),
    typeof general === 'number' && stat('N4.2', 'general', text('verbatim', { text: { piece: general } })),
    is(unit, 'shaken') && note('N4.7', 'shaken'),
    is(unit, 'fired') && note('N5.1', 'fired'),
    meleeNote(setting, unit),
    ...type.traits.filter((trait) => trait !== 'heavy').map((trait) => note(TRAIT_RULES[trait], trait)),
  ];
}

export function pieceFacts(setting: Setting<Napoleonic>, piece: Piece): Fact[] {
  return (isGeneral(piece) ? generalFacts : unitFacts)(setting, piece).filter((fact) => fact !== false);
}

export function terrainFacts({ rules }: Setting<Napoleonic>, name: string): Fact[] {
  const terrain = rules.terrain[name];
  if (!terrain) return [];
  return [
    terrain.entry !== 'all' && note('N1.6', `entry.${terrain.entry}`),
    terrain.endsAdvance && note('N1.6', 'endsAdvance'),
    terrain.cover && note('N1.6', 'cover'),
    terrain.blocksSight && note('N5.3', 'blocksSight'),
    terrain.high && note('N7.3', 'high'),
  ].filter((fact) => fact !== false);
}
