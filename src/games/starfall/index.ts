import ruleBook from '../../../docs/rules/starfall.md?raw';
import { asRuleset } from '../../engine';
import { check } from './rules/check';
import { pieceFacts, terrainFacts } from './rules/facts';
import { survey } from './rules/field';
import type { Starfall } from './rules/game';
import { hints, threatOf } from './rules/hints';
import { look } from './theme/look';
import { messages } from './words';
import { starfallScenarioSchema } from './rules/scenario';
import { terms } from './rules/terms';
import { scenarios } from './scenarios';
import { setup } from './rules/setup';
import { refit, stage } from './rules/stage';
import { special } from './rules/special';
import { steps } from './rules/steps';
import { rulesSchema, standardRules } from './rules/tables';
import { value } from './ai';
import { warnings } from './rules/warnings';

export default asRuleset<Starfall>({
  id: 'starfall',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {
    splashOnKill: 'S10.1',
    enemyOnlySplash: 'S10.1',
    hiddenReinforcements: 'S10.1',
    strictSupportIcon: 'S10.1',
    forcedSupport: 'S10.1',
    immediateLosses: 'S10.1',
    strictKill: 'S10.2',
  },
  routines: [
    { id: 'startCard', recommended: 'never', only: true, cards: true },
    { id: 'lineUp', recommended: 'always', only: true },
    { id: 'reinforce', recommended: 'never', only: true, cards: true },
    { id: 'losses', recommended: 'always', only: true },
    { id: 'retreat', recommended: 'always', only: true },
    { id: 'lastPile', recommended: 'always', only: true },
    { id: 'resupply', recommended: 'always', only: true },
    { id: 'done', recommended: 'always', only: true },
  ],
  scenarioSchema: starfallScenarioSchema,
  scenarios,
  messages,
  ruleBook,
  steps,
  openGround: 'plain',
  vocabulary: (rules) => ({ pieces: Object.keys(rules.units), terrain: Object.keys(rules.terrain), hexsides: [] }),
  check,
  warnings,
  survey,
  setup,
  stage,
  refit,
  special,
  value,
  look,
  lastRound: ({ rules }) => rules.rounds,
  hints,
  threatOf,
  terms,
  pieceFacts,
  terrainFacts,
});
