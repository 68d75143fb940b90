import ruleBook from '../../../docs/rules/starfall.md?raw';
import { asRuleset } from '../../engine/ruleset';
import { check } from './check';
import { pieceFacts, terrainFacts } from './facts';
import { survey } from './field';
import type { Starfall } from './game';
import { look } from './look';
import { messages } from './messages';
import { starfallScenarioSchema } from './scenario';
import { scenarios } from './scenarios';
import { setup } from './setup';
import { refit, stage } from './stage';
import { steps } from './steps';
import { rulesSchema, standardRules } from './tables';
import { value } from './value';
import { warnings } from './warnings';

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
  routines: [],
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
  value,
  look,
  pieceFacts,
  terrainFacts,
});
