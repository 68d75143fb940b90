import { defineGame } from 'hexfield/game';
import ruleBook from '../../../docs/rules/counters.md?raw';
import { value } from './ai';
import { pastes } from './paste';
import { presets } from './presets';
import { check, warnings } from './rules/check';
import { pieceFacts, terrainFacts } from './rules/facts';
import type { Counters } from './rules/game';
import { hints, threatOf } from './rules/hints';
import { countersScenarioSchema } from './rules/scenario';
import { setup } from './rules/setup';
import { special } from './rules/special';
import { stage } from './rules/stage';
import { OPEN_GROUND, standardRules } from './rules/standard';
import { steps } from './rules/steps';
import { survey } from './rules/survey';
import { rulesSchema } from './rules/tables';
import { terms } from './rules/terms';
import { scenarios } from './scenarios';
import { look } from './theme/look';
import { messages } from './words';

export default defineGame<Counters>({
  id: 'counters',
  // C6.7: no code inherits a retreat that its designer never wrote.
  rules: { schema: rulesSchema, standard: standardRules, whole: ['results'] },
  routines: [
    { id: 'losses', recommended: 'always', only: true },
    { id: 'retreat', recommended: 'always', only: true },
    { id: 'defenderAdvance', recommended: 'never', only: true },
  ],
  scenarioSchema: countersScenarioSchema,
  scenarios,
  presets,
  pastes,
  messages,
  ruleBook,
  steps,
  openGround: OPEN_GROUND,
  vocabulary: ({ units, terrain, hexsides }) => ({
    pieces: Object.keys(units),
    terrain: Object.keys(terrain),
    hexsides: Object.keys(hexsides),
  }),
  check,
  warnings,
  survey,
  setup,
  stage,
  combines: true,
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
