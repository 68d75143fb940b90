import { buildMap, newBoard, newPiece, parseLabel, sideNamed } from '../../../engine';
import type { Board, Look, Problem, Ruleset, Scenario, Setting } from '../../../engine';
import { settingOf } from '../../../engine/scenario/setting';
import { valueAt, type Path } from '../../../formats/places';
import { examine } from '../../../formats/scenario-check';
import { checkScenario } from '../../../formats/scenario-file';
import { wordsOf } from '../../../formats/field-names';
import { attempt } from '../../../engine/state/attempt';
import { withValue } from '../../../formats/paths';

/** A draft as the table would show it. */
export interface View {
  setting: Setting;
  look: Look;
  board: Board;
}

export function modelOf(ruleset: Ruleset): Scenario {
  return Object.values(ruleset.scenarios)[0] as Scenario;
}

/** A ruleset need only bear sound scenarios, so each part that it fails to give for a draft has a plain stand-in. */
export function viewOf(ruleset: Ruleset, scenario: Scenario): View {
  const model = (): Setting =>
    attempt(() => settingOf(ruleset, { ...modelOf(ruleset), rules: scenario.rules })) ??
    checkScenario(ruleset, modelOf(ruleset)).setting;
  const plainSetting = (): Setting => ({ ...model(), scenario, map: buildMap(scenario.map, ruleset.openGround) });
  const setting = attempt(() => settingOf(ruleset, scenario)) ?? plainSetting();
  const plainLook = (): Look => ({ ...ruleset.look(model()), objectives: [], scenery: [], dividers: [] });
  const look = attempt(() => ruleset.look(setting)) ?? plainLook();
  const { grid } = setting.map;
  const plainBoard = (): Board => {
    const pieces = scenario.pieces.map(
      ({ side, type, name, hex, strength = look.pieces[type]?.fullStrength ?? 1 }, id) =>
        newPiece({ id, type, name, strength, side: sideNamed(scenario, side), hex: grid.parse(hex) }),
    );
    return newBoard({ pieces });
  };
  const objectives = look.objectives.filter(({ hex }) => grid.has(hex));
  return { setting, look: { ...look, objectives }, board: attempt(() => ruleset.setup(setting).board) ?? plainBoard() };
}

/** A problem, and the hex that it concerns if there is one. */
export interface Flaw extends Problem {
  hex?: string;
}

function hexOf(scenario: Scenario, { path, message }: Problem): string | undefined {
  const holders = [path, path.slice(0, -1)].map((at: Path) => valueAt(scenario, [...at, 'hex']));
  const named = path[0] === 'map' ? message.match(/\b([A-Z]{1,3}\d+|\d{4}|\d{6})\b(?!\.\d)/g) : [];
  const candidates = [valueAt(scenario, path), ...holders, ...path, ...(named ?? [])];
  return candidates.find(
    (it): it is string =>
      path[0] !== 'rules' && path.at(-1) !== 'name' && typeof it === 'string' && parseLabel(it) !== undefined,
  );
}

/** A check calls a piece by its type's id, as the file does; the workshop shows its name. */
function worded(ruleset: Ruleset, scenario: Scenario, { path: [list, index], message }: Problem): string {
  const type = list === 'pieces' ? scenario.pieces[Number(index)]?.type : undefined;
  if (!type || !message.toLowerCase().startsWith(`${type} `)) return message;
  return wordsOf(ruleset, scenario)(`piece.${type}`) + message.slice(type.length);
}

/** Flaws bar play; warnings do not. */
export function findingsIn(ruleset: Ruleset, scenario: Scenario): { flaws: Flaw[]; warnings: Flaw[] } {
  // The picture was checked when it came in, and is slow to read again.
  const { problems, warnings } = examine(ruleset, withValue(scenario, ['map', 'picture'], undefined));
  const placed = (problem: Problem): Flaw => ({
    ...problem,
    message: worded(ruleset, scenario, problem),
    hex: hexOf(scenario, problem),
  });
  return { flaws: problems.map(placed), warnings: warnings.map(placed) };
}

export function flawsIn(ruleset: Ruleset, scenario: Scenario): Flaw[] {
  return findingsIn(ruleset, scenario).flaws;
}
