import { createContext, use, type CSSProperties } from 'react';
import { NOBODY, scenarioFor, type Board, type Look, type Piece, type Setting, type SideId } from '../../engine';
import type { Players } from '../../engine/record/seating';
import { speaker, wordingOf, type Say, type Wording } from '../../engine/text/wording';
import type { Viewer } from '../../engine/view/view';
import type { GameKit } from './kit';
import { t } from '../words';

/** What every panel needs to show one match: its look and its words. */
export interface Table {
  setting: Setting;
  /** The setting with only those special rules that the viewer may know. Show rules from this, never from `setting`. */
  known: Setting;
  look: Look;
  kit: GameKit;
  wording: Wording;
  players: readonly string[];
  computers?: Players['computers'];
  say: Say;
  /** As `say`, with each side's names marked for `Words` to colour. */
  sayMarked: Say;
}

/** A marked name: its side, then its words, between characters that no text uses. */
export const MARKED = /\uE000(-?\d)([^\uE000\uE001]*)\uE001/;

/** X6.1 */
export function knownTo(viewer: Viewer, setting: Setting, board?: Pick<Board, 'special'>): Setting {
  const scenario = scenarioFor(viewer, setting.scenario, board);
  return scenario === setting.scenario ? setting : { ...setting, scenario };
}

export function tableOf(
  setting: Setting,
  kit: GameKit,
  pieces: () => readonly Piece[],
  record?: Omit<Players, 'hands'> & { wording: Wording },
): Table {
  const wording = wordingOf(setting.ruleset, record?.wording);
  const names = { scenario: setting.scenario, grid: setting.map.grid, pieces };
  return {
    setting,
    known: knownTo(NOBODY, setting),
    look: setting.ruleset.look(setting),
    kit,
    wording,
    players: record?.players ?? [],
    computers: record?.computers,
    say: speaker(wording.messages, names),
    sayMarked: speaker(wording.messages, { ...names, dress: (name, side) => `\uE000${side}${name}\uE001` }),
  };
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This panel needs a table.');
  return table;
}

/** A side's name, with its player's if there is one. */
export function seatName({ say, players, computers }: Table, side: SideId): string {
  if (computers?.[side]) return t('seat.computer', { side: say({ side }) });
  const player = players[side];
  return player ? t('seat', { player, side: say({ side }) }) : say({ side });
}

/** Sets `--side`, the colour that the style sheets use for whatever belongs to a side. */
export function inColourOf({ look }: Pick<Table, 'look'>, side: SideId): CSSProperties {
  return { '--side': look.sides[side]?.colour ?? '#6f6553' } as CSSProperties;
}
