import { byName, text, type Fact, type Piece, type RuleId, type Values } from '../../../engine';
import { signed } from '../../../mechanics';
import { BODY, DEAD_HORSE, FIRE, HORSE, STATE_RULES, type MedievalSetting, type State } from './game';
import { count, is, kitOf } from './men';
import type { Works } from './survey';
import { GROUND_RULES, type Footing } from './tables/ground';
import { TRAIT_RULES } from './tables/men';
import type { Range } from './tables/missiles';
import { valueOf } from './values';
import { nameOf } from './words';

const QUALITY_RULES = { elite: 'M16.2', regular: 'M16.2', irregular: 'M16.1', undisciplined: 'M16.3' };
const THING_RULES: Record<string, RuleId> = byName({
  [HORSE]: 'M2.6',
  [FIRE]: 'M14.5',
  [BODY]: 'M4.5',
  [DEAD_HORSE]: 'M4.5',
});

function figure(name: string, value: Fact['value'], rule: RuleId): Fact {
  return { label: text(`fact.${name}`), value, rule };
}

function remark(rule: RuleId, key: string, values?: Values): Fact {
  return { value: text(`fact.${key}`, values), rule };
}

function rangeOf({ least, short, medium, long }: Range, rule: RuleId): Fact {
  return figure('range', text(short > 0 ? 'fact.bands' : 'fact.farBands', { least, short, medium, long }), rule);
}

function manFacts(setting: MedievalSetting, man: Piece): Fact[] {
  const { morale, quality, grade, traits, weapon, missile } = kitOf(setting, man);
  const left = missile?.carried === undefined ? undefined : missile.carried - count(man, 'thrown');
  const ranks = grade && setting.rules.grades[grade];
  return [
    ...(['att', 'def', 'mvt'] as const).map((value) => figure(value, valueOf(setting, man, value), 'M2.1')),
    figure('morale', morale + count(man, 'duelsWon'), 'M15.6'),
    figure('quality', nameOf(quality), QUALITY_RULES[quality]),
    ...traits.map((trait) => figure('has', nameOf(trait), TRAIT_RULES[trait])),

    ...(missile && weapon ? [{ ...rangeOf(missile.range, 'M5.5'), label: nameOf(weapon) }] : []),
    ...(left === undefined ? [] : [figure('missiles', left, 'M5.1')]),

    ...(ranks ? [remark('M15.1', 'grade', { grade: nameOf(grade), ...ranks })] : []),
    ...(is(man, 'stunned') && count(man, 'sleeps') > 0
      ? [remark('M9.2', 'sleeps', { count: count(man, 'sleeps') })]
      : []),
  ];
}

function footingFacts({ foot, horse, cover, melee, is: traits }: Footing, rule: RuleId): Fact[] {
  return [
    foot === null ? remark(rule, 'impassable') : figure('foot', foot, rule),
    ...(foot === null ? [] : [figure('horse', horse ?? text('fact.no'), rule)]),
    ...(cover ? [figure('cover', text('verbatim', { text: signed(cover) }), 'M5.4')] : []),
    ...(melee ? [figure('melee', text('verbatim', { text: signed(melee) }), 'M6.4')] : []),
    ...traits.filter((trait) => trait !== 'level').map((trait) => remark(GROUND_RULES[trait], `ground.${trait}`)),
  ];
}

function structureFacts(piece: Piece, { points, ground, built, crew, climbs, batters, engine }: Works): Fact[] {
  const harm = engine ?? batters;
  return [
    figure('points', text('fact.of', { left: piece.strength, points }), 'M20.1'),
    ...((engine?.crew ?? crew) ? [figure('crew', engine?.crew ?? crew!, engine ? 'M19.2' : 'M20.3')] : []),
    ...(engine ? [rangeOf(engine.range, 'M19.1'), figure('turnsPerShot', engine.turnsPerShot, 'M19.2')] : []),
    ...(harm ? [figure('damage', text('fact.dice', { damage: harm.damage, dice: harm.dice }), 'M19.1')] : []),
    ...(climbs ? [remark('M20.3', 'climbs', { levels: climbs.levels, cost: climbs.cost })] : []),
    // What the map places is told of with its hex.
    ...(ground && !built ? footingFacts(ground, 'M20.1') : []),
  ];
}

export function pieceFacts(setting: MedievalSetting, piece: Piece): Fact[] {
  const works = setting.survey.works[piece.id];
  const states = piece.markers
    .filter((state) => state !== 'leader')
    .map((state) => remark(STATE_RULES[state as State], `state.${state}`));
  if (works) return [...structureFacts(piece, works), ...states];
  if (setting.survey.kits[piece.id]) return [...manFacts(setting, piece), ...states];
  return [{ value: text(`about.${piece.type}`), rule: THING_RULES[piece.type] ?? 'M1.1' }];
}

export function terrainFacts({ rules }: MedievalSetting, terrain: string): Fact[] {
  const [plain, built] = [rules.terrain[terrain], rules.structures[terrain]?.ground];
  return built ? footingFacts(built, 'M20.1') : plain ? footingFacts(plain, 'M4.2') : [];
}
