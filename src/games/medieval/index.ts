import ruleBook from '../../../docs/rules/medieval.md?raw';
import { asRuleset } from '../../engine';
import { check } from './rules/check';
import { crewWarnings } from './rules/crews';
import { pieceFacts, terrainFacts } from './rules/facts';
import { HORSE, lastRound, type Medieval } from './rules/game';
import { hints, threatOf } from './hints';
import { look } from './theme/look';
import { messages } from './words';
import { medievalScenarioSchema } from './rules/scenario';
import { terms } from './rules/terms';
import { scenarios } from './scenarios';
import { copyVars, setup } from './rules/setup';
import { circumstances, stage } from './rules/stage';
import { special } from './rules/special';
import { steps } from './rules/steps';
import { survey } from './rules/survey';
import { rulesSchema, standardRules } from './rules/tables';
import { CLEAR } from './rules/tables/ground';
import { value } from './ai';
import { hopeless } from './rules/warnings';

export default asRuleset<Medieval>({
  id: 'medieval',
  rules: { schema: rulesSchema, standard: standardRules },
  options: {},
  routines: [
    { id: 'playFirst', recommended: 'always' },
    { id: 'defensiveFire', recommended: 'always' },
    { id: 'opportunity', recommended: 'always' },
    { id: 'support', recommended: 'always' },
    { id: 'advance', recommended: 'never' },
    { id: 'retest', recommended: 'always' },
    { id: 'duel', recommended: 'never' },
    { id: 'lead', recommended: 'always', only: true },
    { id: 'recoil', recommended: 'always', only: true },
    { id: 'flight', recommended: 'always', only: true },
  ],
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
  copyVars,
  stage,
  circumstances,
  special,
  value,
  look,
  lastRound,
  hints,
  threatOf,
  terms,
  pieceFacts,
  terrainFacts,
});
