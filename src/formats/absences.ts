// A battle with one piece left out, to learn what that piece is worth.
import { sideNamed, type Scenario, type Setting, type SideId } from '../engine';
import { attempt } from '../engine/state/attempt';
import { checkScenario } from './scenario-file';

type Listed = Scenario['pieces'][number];

export interface Absence {
  side: SideId;
  piece: Listed;
  /** How many of its type the side has. */
  count: number;
  /** Undefined if the battle cannot be played without one of them. */
  setting?: Setting;
}

function without({ ruleset, scenario }: Setting, gone: Listed): Setting | undefined {
  // Whoever answered to him is left to the game's usual choice.
  const unbound = (piece: Listed): unknown =>
    Object.fromEntries(Object.entries(piece).filter(([key, value]) => key !== gone.type || value !== gone.id));
  const pieces = scenario.pieces.filter((piece) => piece !== gone).map(unbound);
  return attempt(() => checkScenario(ruleset, { ...scenario, pieces }).setting);
}

/** One for each type of piece that each side has, but for walls and the like. The middle one of the list goes, if it can. */
export function absencesOf(setting: Setting): Absence[] {
  const { scenario, ruleset } = setting;
  const looks = ruleset.look(setting).pieces;
  const kinds = new Map<string, Listed[]>();
  for (const piece of scenario.pieces.filter(({ type }) => looks[type]?.shape !== 'fixture')) {
    const kind = `${piece.side} ${piece.type}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), piece]);
  }
  const absences = [...kinds.values()].map((alike): Absence => {
    const middle = alike.length >> 1;
    const kind = { side: sideNamed(scenario, alike[0]!.side), count: alike.length };
    for (const piece of [...alike.slice(middle), ...alike.slice(0, middle)]) {
      const lacking = without(setting, piece);
      if (lacking) return { ...kind, piece, setting: lacking };
    }
    return { ...kind, piece: alike[0]! };
  });
  return absences.sort((a, b) => a.side - b.side);
}

/** What to play: the battle itself, and then the battle with each absence. */
export function settingsFor(setting: Setting, absences: readonly Absence[]): Setting[] {
  return [setting, ...absences.flatMap((absence) => absence.setting ?? [])];
}
