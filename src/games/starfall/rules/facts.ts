import {
  because,
  text,
  withOwn,
  type Fact,
  type Piece,
  type Reason,
  type RuleId,
  type Setting,
  type Text,
  type Values,
} from '../../../engine';
import type { Starfall } from './game';
import type { Rules } from './tables';
import type { Ability, CardType } from './tables/cards';
import type { Keyword } from './tables/units';

const KEYWORD_RULES: Record<Keyword, RuleId> = { assist: 'S5.3', cloaked: 'S6.8', detector: 'S6.9' };

/** S9.1 */
function abilityText(ability: Ability, type: CardType['type']): Text {
  if (ability.does === 'splash') return text(`ability.splash.${ability.kind}`);
  if (ability.does === 'draw') return text('ability.draw', { amount: ability.amount });
  if (!('amount' in ability)) return text(`ability.${ability.does}`);
  const bonus = text(`ability.${ability.does}`, { amount: ability.amount });
  const when = ability.when ? text(`when.${ability.when}`, { bonus }) : bonus;
  return type === 'start' ? text('when.everywhere', { bonus: when }) : when;
}

export function abilitiesText({ abilities, type }: CardType): Text[] {
  return abilities.map((ability) => abilityText(ability, type));
}

/** S4.2: all that a card's face says, in words. */
export function effectText(card: CardType): Text {
  const effect = abilitiesText(card);
  if (card.type === 'start') return text('effect.start', { effect });
  const icons = card.icons.map((type) => text(`piece.${type}`));
  if (card.type === 'reinforcement')
    return text(card.specialty ? 'effect.specialty' : 'effect.reinforcement', { icons, effect });
  const [major, minor] = [card.major, card.minor].map(({ attack, health }) => `${attack}/${health}`);
  return text(effect.length > 0 ? 'effect.combatAbility' : 'effect.combat', {
    icons,
    effect,
    major: major!,
    minor: minor!,
  });
}

/** S9.2 */
export function traitTexts(rules: Rules, faction: string): Text[] {
  return (['defenceDraw', 'builds', 'handLimit'] as const).flatMap((trait) => {
    const count = rules.factions[faction]?.[trait];
    return count === undefined ? [] : [text(`trait.${trait}`, { count, usual: rules[trait] })];
  });
}

export function typesOf(rules: Rules, faction: string | undefined): string[] {
  return Object.keys(rules.units).filter((type) => rules.units[type]!.faction === faction);
}

export function factionReasons(rules: Rules, faction: string): Reason[] {
  return [
    ...traitTexts(rules, faction).map((trait) => ({ text: trait, rule: 'S9.2' })),
    because('S9.3', 'preview.units', { units: typesOf(rules, faction).map((type) => text(`piece.${type}`)) }),
  ];
}

function figure(name: string, value: Fact['value'], rule: RuleId): Fact {
  return { label: text(`fact.${name}`), value, rule };
}

function remark(rule: RuleId, key: string, values?: Values): Fact {
  return { value: text(`fact.${key}`, values), rule };
}

export function pieceFacts({ rules }: Setting<Starfall>, piece: Piece): Fact[] {
  const type = withOwn(rules.units[piece.type], piece.own);
  if (!type) return [];
  const cards = Object.entries(rules.cards).flatMap(([face, card]) =>
    card.type === 'combat' && card.icons.includes(piece.type)
      ? [text('fact.card', { card: text(`card.${face}`), ...card.major })]
      : [],
  );
  return [
    figure('kind', text(`kind.${type.kind}`), 'S4.1'),
    figure('hits', text(`hits.${type.hits}`), 'S4.1'),
    figure('move', type.move, 'S3.1'),
    figure('support', type.support, 'S6.4'),
    figure('cost', type.cost, 'S9.3'),
    ...type.keywords.map((keyword) => remark(KEYWORD_RULES[keyword], keyword)),
    ...(cards.length > 0 ? [remark('S6.3', 'cards', { cards })] : []),
  ];
}

export function terrainFacts({ rules }: Setting<Starfall>, name: string): Fact[] {
  const terrain = rules.terrain[name];
  if (!terrain) return [];
  const facts = [
    remark('S1.1', 'limit', { count: terrain.limit, attackers: terrain.limit + rules.attackExcess }),
    terrain.points > 0 && remark('S2.5', 'points', { count: terrain.points }),
    terrain.credits > 0 && remark('S2.5', 'credits', { count: terrain.credits }),
    terrain.site && remark('S3.3', 'site'),
    terrain.airOnly && remark('S1.1', 'airOnly'),
    name === 'home' && remark('S8.5', 'home'),
  ];
  return facts.filter((fact) => fact !== false);
}
