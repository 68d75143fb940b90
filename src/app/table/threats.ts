import { useEffect, useMemo, useState } from 'react';
import type { Overlay } from '../../battlefield/contract';
import { NOBODY, positionOf, type Board, type HexId, type Piece, type Setting, type SideId } from '../../engine';
import type { Showing } from './kit';
import { useLayers } from './layers';

export const THREATS = 'threats';
/** In milliseconds: how long a large army's threats may hold the page at a time. */
const SLICE = 12;

function isEnemy({ map }: Setting, piece: Piece | undefined, side: SideId): piece is Piece {
  return piece !== undefined && piece.side !== side && piece.side !== NOBODY && map.grid.has(piece.hex);
}

function useAllThreats(setting: Setting, board: Board, side: SideId, wanted: boolean): readonly HexId[] {
  const [hexes, setHexes] = useState<readonly HexId[]>([]);
  useEffect(() => {
    if (!wanted) return undefined;
    const [enemies, found] = [board.pieces.filter((piece) => isEnemy(setting, piece, side)), new Set<HexId>()];
    let timer: ReturnType<typeof setTimeout>;
    const work = (): void => {
      for (const until = performance.now() + SLICE; enemies.length > 0 && performance.now() < until;)
        for (const hex of setting.ruleset.threatOf!(positionOf(setting, board), enemies.pop()!).range) found.add(hex);
      if (enemies.length > 0) timer = setTimeout(work);
      else setHexes([...found]);
    };
    timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [setting, board, side, wanted]);
  return wanted ? hexes : [];
}

/** What threatens a side: the enemy that is pointed at, or with the layer on, all of them. */
export function useThreats(
  setting: Setting,
  { board, spot }: Pick<Showing, 'board' | 'spot'>,
  side: SideId,
): Partial<Overlay> {
  const known = setting.ruleset.threatOf !== undefined;
  const all = useAllThreats(setting, board, side, useLayers().includes(THREATS) && known);
  const piece = board.pieces[spot?.piece ?? -1];
  const enemy = known && isEnemy(setting, piece, side) && piece.hex === spot?.hex ? piece : undefined;
  const threat = useMemo(
    () => enemy && setting.ruleset.threatOf!(positionOf(setting, board), enemy),
    [setting, board, enemy],
  );
  if (!threat) return { danger: all };
  return { danger: threat.range, regions: [{ side: enemy!.side, hexes: [enemy!.hex, ...threat.reach] }] };
}
