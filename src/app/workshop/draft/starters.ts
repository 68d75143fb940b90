import { enemyOf, type Scenario, type SideId, type Trigger } from '../../../engine';
import { t } from '../words';
import { freshName, withRecruit } from './groups';
import type { View } from './view';

/** What a starter is filled in with: the side that it is for, the other, a name not yet used, and some plain choices. */
type Given = Record<'us' | 'them' | 'name' | 'leader' | 'open', string>;

interface Starter {
  rules(given: Given): Trigger[];
  /** The key of its first effect or its condition that a piece is to be picked for. */
  picks?: ['when', 'lost'] | ['then', 0, 'for' | 'near'];
}

const starters = {
  ambush: {
    rules: ({ us, them, name }) => [{ when: { reached: [], side: them }, then: [{ enter: name, at: [] }], secret: us }],
  },
  reinforcements: { rules: ({ us, name }) => [{ when: { round: 3, side: us }, then: [{ enter: name, at: [] }] }] },
  deployment: { rules: ({ name }) => [{ then: [{ enter: name, at: [] }] }] },
  exit: {
    rules: ({ us }) => [
      {
        then: [
          { exit: [], side: us, points: 1 },
          { stance: 'escape', side: us },
        ],
      },
    ],
  },
  held: { rules: () => [{ then: [{ objective: [] }] }] },
  kept: { rules: ({ us }) => [{ then: [{ objective: [], keep: true, side: us }] }] },
  unit: { rules: ({ us }) => [{ then: [{ unit: {}, side: us }] }], picks: ['then', 0, 'for'] },
  feat: {
    rules: ({ us }) => [{ when: { chosen: true, side: us }, then: [{ unit: {}, side: us }], lasts: 'turn' }],
    picks: ['then', 0, 'for'],
  },
  leader: { rules: ({ us, leader }) => [{ then: [{ unit: {}, side: us, near: leader }] }], picks: ['then', 0, 'near'] },
  ground: { rules: () => [{ then: [{ ground: {}, at: [] }] }] },
  works: { rules: ({ us, open }) => [{ when: { held: [], side: us }, then: [{ terrain: open, at: [] }] }] },
  weather: {
    rules: ({ name }) => [
      { id: name, then: [{ rules: {} }] },
      { when: { round: 2, roll: 4 }, then: [{ lift: name }] },
    ],
  },
  hand: {
    rules: ({ us }) => [{ when: { round: 2, until: 3, side: us }, then: [{ hand: 1, side: us }], repeat: true }],
  },
  death: {
    rules: ({ us, them, leader }) => [{ when: { lost: leader, side: us }, then: [{ win: them }] }],
    picks: ['when', 'lost'],
  },
  graded: { rules: ({ us }) => [{ when: { lead: 3, side: us }, then: [{ win: us, grade: t('starter.grade') }] }] },
  limit: { rules: () => [{ when: { round: 9 }, then: [{ end: 'score' }] }] },
  stance: { rules: ({ us }) => [{ then: [{ stance: 'hold', side: us }] }] },
  own: { rules: ({ us }) => [{ when: { round: 2 }, then: [{ score: 1, side: us }] }] },
} satisfies Record<string, Starter>;

export type StarterKind = keyof typeof starters;

/** A rule of each kind, with its hexes and its changes left for the designer. */
export const STARTERS: Readonly<Record<StarterKind, Starter>> = starters;

export function withStarter(view: View, kind: StarterKind, side: SideId): Scenario {
  const { setting, look } = view;
  const { scenario, ruleset } = setting;
  const [us, them, name] = [scenario.sides[side]!.id, scenario.sides[enemyOf(side)]!.id, freshName(setting, kind)];
  const army = scenario.pieces.filter((piece) => piece.side === us);
  const leader = (army.find(({ type }) => look.pieces[type]?.shape === 'disc') ?? army[0])?.type ?? us;
  const rules = STARTERS[kind].rules({ us, them, name, leader, open: ruleset.openGround });
  const manned = rules.some(({ then }) => then[0]!.enter) ? withRecruit(view, name, us) : scenario;
  return { ...manned, triggers: [...(scenario.triggers ?? []), ...rules] };
}
