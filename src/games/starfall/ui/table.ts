import type { CSSProperties } from 'react';
import { same, text, type Setting, type Target, type Values } from '../../../engine';
import type { Starfall } from '../rules/game';
import type { panels } from '../words/panels';
import { useTable, type Deciding, type Table } from '../../../app/panels';

type PanelKey = keyof typeof panels extends `panel.${infer Key}` ? Key : never;

interface StarfallTable extends Omit<Table, 'setting'> {
  setting: Setting<Starfall>;
  /** The words of Starfall's own panels. */
  t: (key: PanelKey, values?: Values) => string;
}

export function useStarfall(): StarfallTable {
  const table = useTable();
  const setting = table.setting as unknown as Setting<Starfall>;
  return { ...table, setting, t: (key, values) => table.say(text(`panel.${key}`, values)) };
}

export function inColour(colour: string | undefined): CSSProperties {
  return { '--side': colour } as CSSProperties;
}

/** Whether a click on the target would start a choice, or go on with one. */
export function isOffered(deciding: Deciding | undefined, target: Target): boolean {
  if (!deciding) return false;
  const { decision, picks } = deciding;
  return decision.choices.some(
    (choice) => same(choice.picks[0], target) || (same(choice.picks[0], picks[0]) && same(choice.picks[1], target)),
  );
}

export function isPicked(deciding: Deciding | undefined, target: Target): boolean {
  return deciding?.picks.some((pick) => same(pick, target)) ?? false;
}

/** Whether the decision being made is of one of these kinds. */
export function asks(deciding: Deciding | undefined, ...kinds: string[]): boolean {
  return deciding !== undefined && kinds.includes(deciding.decision.prompt.kind);
}
