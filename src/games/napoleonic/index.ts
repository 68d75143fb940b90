import ruleBook from '../../../docs/rules/napoleonic.md?raw';
import { asRuleset } from '../../engine';
import { check } from './rules/check';
import { pieceFacts, terrainFacts } from './rules/facts';
import type { Napoleonic } from './rules/game';
import { groupOf, hints, threatOf } from './rules/hints';
import { look } from './theme/look';
import { messages } from './words';
import { lastRound, napoleonicScenarioSchema } from './rules/scenario';
import { terms } from './rules/terms';
import { scenarios } from './scenarios';
import { setup, survey } from './rules/setup';
import { circumstances, stage } from './rules/stage';
import { special } from './rules/special';
import { steps } from './rules/steps';
import { sequel } from './rules/steps/fire';
import { GENERAL, rulesSchema, standardRules } from './rules/tables';
import { value } from './ai';
import { warnings } from './rules/warnings';

export default asRuleset<Napoleonic>({
  id: 'napoleonic',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {},
  routines: [
    { id: 'accompany', recommended: 'always' },
    { id: 'leadCharge', recommended: 'always' },
    { id: 'evade', recommended: 'always' },
    { id: 'react', recommended: 'always', only: true },
    { id: 'retreat', recommended: 'always', only: true },
  ],
  scenarioSchema: napoleonicScenarioSchema,
  scenarios,
  messages,
  ruleBook,
  steps,
  openGround: 'clear',
  vocabulary: ({ units, terrain }) => ({
    pieces: [...Object.keys(units), GENERAL],
    terrain: Object.keys(terrain),
    hexsides: [],
  }),
  check,
  warnings,
  survey,
  setup,
  stage,
  circumstances,
  sequel,
  special,
  value,
  look,
  lastRound,
  hints,
  threatOf,
  groupOf,
  terms,
  pieceFacts,
  terrainFacts,
});
