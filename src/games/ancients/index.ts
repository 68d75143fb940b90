import ruleBook from '../../../docs/rules/ancients.md?raw';
import { asRuleset } from '../../engine';
import { check } from './rules/check';
import { pieceFacts, terrainFacts } from './rules/facts';
import { survey } from './rules/field';
import type { Ancients } from './rules/game';
import { groupOf, threatOf } from './rules/overview';
import { look } from './theme/look';
import { messages } from './words';
import { ancientsScenarioSchema } from './rules/scenario';
import { terms } from './rules/terms';
import { scenarios } from './scenarios';
import { setup } from './rules/setup';
import { circumstances, stage } from './rules/stage';
import { special } from './rules/special';
import { steps } from './rules/steps';
import { LEADER, rulesSchema, standardRules } from './rules/tables';
import { value } from './ai';
import { warnings } from './rules/warnings';

export default asRuleset<Ancients>({
  id: 'ancients',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {
    elephantRerollChain: 'A14.1',
    loneLeaderIgnoresFlags: 'A14.2',
    elephantNoHelmets: 'A14.3',
    lightChariotSwords: 'A14.4',
    morale: 'A16.1',
    splash: 'A16.2',
    replaceLeaders: 'A16.3',
  },
  routines: [
    { id: 'evade', recommended: 'always' },
    { id: 'battleBack', recommended: 'always' },
    { id: 'ignoreFlags', recommended: 'always' },
    { id: 'advance', recommended: 'always' },
    { id: 'retreat', recommended: 'always', only: true },
    { id: 'leaderEvade', recommended: 'always', only: true },
    { id: 'rampage', recommended: 'always', only: true },
    { id: 'splash', recommended: 'always', only: true },
  ],
  scenarioSchema: ancientsScenarioSchema,
  scenarios,
  messages,
  ruleBook,
  steps,
  openGround: 'open',
  vocabulary: (rules) => ({
    pieces: [...Object.keys(rules.units), LEADER],
    terrain: Object.keys(rules.terrain),
    hexsides: ['wall'],
  }),
  check,
  warnings,
  survey,
  setup,
  stage,
  circumstances,
  special,
  value,
  look,
  threatOf,
  groupOf,
  terms,
  pieceFacts,
  terrainFacts,
});
