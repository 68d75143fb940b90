import ruleBook from '../../../docs/rules/ancients.md?raw';
import { asRuleset } from '../../engine/ruleset';
import { check } from './check';
import { pieceFacts, terrainFacts } from './facts';
import { survey } from './field';
import type { Ancients } from './game';
import { look } from './look';
import { messages } from './messages';
import { ancientsScenarioSchema } from './scenario';
import { scenarios } from './scenarios';
import { setup } from './setup';
import { stage } from './stage';
import { steps } from './steps';
import { LEADER, rulesSchema, standardRules } from './tables';
import { value } from './value';
import { warnings } from './warnings';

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
  routines: ['evade', 'battleBack', 'ignoreFlags', 'advance'],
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
  value,
  look,
  pieceFacts,
  terrainFacts,
});
