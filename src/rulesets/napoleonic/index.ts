import ruleBook from '../../../docs/rules/napoleonic.md?raw';
import { asRuleset } from '../../engine/ruleset';
import { check } from './check';
import { pieceFacts, terrainFacts } from './facts';
import type { Napoleonic } from './game';
import { look } from './look';
import { messages } from './messages';
import { napoleonicScenarioSchema } from './scenario';
import { scenarios } from './scenarios';
import { setup, survey } from './setup';
import { stage } from './stage';
import { steps } from './steps';
import { sequel } from './steps/fire';
import { GENERAL, rulesSchema, standardRules } from './tables';
import { value } from './value';
import { warnings } from './warnings';

export default asRuleset<Napoleonic>({
  id: 'napoleonic',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {},
  routines: ['accompany', 'leadCharge', 'evade'],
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
  sequel,
  value,
  look,
  pieceFacts,
  terrainFacts,
});
