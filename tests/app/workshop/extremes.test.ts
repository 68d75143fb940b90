import { expect, test } from 'vitest';
import { withRules } from '../../../src/app/workshop/draft/overrides';
import { branchFor, choicesOf, isNullable, shapeOf } from '../../../src/app/workshop/draft/shapes';
import { sheetsOf } from '../../../src/app/workshop/draft/sheets';
import { flawsIn, modelOf } from '../../../src/app/workshop/draft/view';
import { seeded } from '../../../src/engine/chance/chance';
import { act, startMatch } from '../../../src/engine/record/match';
import { decisionOf } from '../../../src/engine/rules/reduce';
import { checkScenario } from '../../../src/formats/scenario-file';
import { GAMES } from './drafts';

const [VARIANTS, EDITS, DECISIONS] = [2, 25, 150];

function extremesOf(outer) {
  const shape = branchFor(outer);
  if (shape.type === 'boolean') return [true, false];
  if (shape.type === 'array') return [[]];
  const bounds = shape.type === 'string' ? ['nonsense'] : [shape.minimum, shape.maximum];
  return [...(choicesOf(shape) ?? bounds), ...(isNullable(outer) ? [null] : [])];
}

test.each(GAMES)('$id plays on under any extreme values that its cells accept', (ruleset) => {
  const model = modelOf(ruleset);
  const sheets = sheetsOf(shapeOf(ruleset.rules.schema), ruleset.rules.standard);
  let played = 0;
  for (let seed = 1; seed <= VARIANTS; seed++) {
    const luck = seeded(seed);
    const any = (list) => list[luck.below(list.length)];
    let draft = {
      ...model,
      options: Object.fromEntries(Object.keys(ruleset.options).map((it) => [it, any([true, false])])),
    } as typeof model;
    for (let edit = 0; edit < EDITS; edit++) {
      const cell = any(any(any(sheets).rows).cells);
      const attempt = cell && withRules(ruleset, draft, [{ path: cell.path, value: any(extremesOf(cell.shape)) }]);
      if (attempt && 'scenario' in attempt && flawsIn(ruleset, attempt.scenario).length === 0) draft = attempt.scenario;
    }
    const { setting } = checkScenario(ruleset, draft);
    expect(
      () => {
        let match = startMatch(setting, { seed, hands: 'open' });
        for (let turn = 0; turn < DECISIONS && !match.state.board.outcome; turn++, played++) {
          match = act(match, any(decisionOf(setting, match.state)!.choices).action);
        }
      },
      `seed ${seed}: ${JSON.stringify(draft.rules)}`,
    ).not.toThrow();
  }
  expect(played).toBeGreaterThan(0);
});
