import ruleBook from '../../../docs/rules/medieval.md?raw';
import { asRuleset } from '../../engine/ruleset';
import { check } from './check';
import { crewWarnings } from './crews';
import { pieceFacts, terrainFacts } from './facts';
import { HORSE, type Medieval } from './game';
import { look } from './look';
import { messages } from './messages';
import { medievalScenarioSchema } from './scenario';
import { scenarios } from './scenarios';
import { setup } from './setup';
import { stage } from './stage';
import { steps } from './steps';
import { survey } from './survey';
import { rulesSchema, standardRules } from './tables';
import { CLEAR } from './tables/ground';
import { value } from './value';
import { hopeless } from './warnings';

export default asRuleset<Medieval>({
  id: 'medieval',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {},
  routines: ['playFirst', 'defensiveFire', 'opportunity', 'support', 'advance', 'recoil', 'flight', 'retest'],
  scenarioSchema: medievalScenarioSchema,
  scenarios,
  messages,
  ruleBook,
  steps,
  openGround: CLEAR,
  vocabulary: ({ profiles, structures, terrain }) => ({
    pieces: [...Object.keys(profiles), HORSE, ...Object.keys(structures)],
    terrain: [...Object.keys(terrain), ...Object.keys(structures).filter((type) => structures[type]!.built)],
    hexsides: [],
  }),
  check,
  warnings: (ground) => [...hopeless(ground), ...crewWarnings(ground)],
  survey,
  setup,
  stage,
  value,
  look,
  pieceFacts,
  terrainFacts,
});
