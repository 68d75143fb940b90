import type { PasteReader } from 'hexfield/game';
import type { Counters } from '../rules/game';
import { Unreadable } from './cells';
import { readTable } from './table';
import { readTerrain } from './terrain';
import { readUnits } from './units';

function reader(read: PasteReader<Counters>['read'], ...example: string[]): PasteReader<Counters> {
  return {
    example: example.join('\n'),
    read(cells, draft) {
      try {
        return read(cells, draft);
      } catch (error) {
        if (error instanceof Unreadable) return { refused: error.message };
        throw error;
      }
    },
  };
}

export const pastes = {
  table: reader(
    readTable,
    'Die;1-2;1-1;2-1;3-1',
    '1;AE;AR;AR;DR',
    '2;AR;AR;-;DR',
    '3;AR;-;DR;EX',
    '4;AR;DR;DR;EX',
    '5;-;DR;EX;DE',
    '6;DR;EX;DE;DE',
  ),
  terrain: reader(
    readTerrain,
    'Terrain;Foot;Motor;Combat',
    'Clear;1;1;-',
    'Forest;2;3;1L',
    'Swamp;2;P;-1 DRM',
    'River;+1;+2;x2',
    'Road;½;½;-',
  ),
  units: reader(
    readUnits,
    'Side;Unit;Type;Factors;Reduced;Hex;Turn',
    'Blue;1st Tanks;Armour;9-6-8;4-3-8;0405;',
    'Blue;2nd Rifles;Infantry;4-4-4;2-2-4;0406;',
    'Red;Garrison;Infantry;3-4-4;;0605;',
    'Red;Relief;Cavalry;3-2-6;;1205;3',
  ),
};
