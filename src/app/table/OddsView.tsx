import type { ReactElement } from 'react';
import type { Board, SideId } from '../../engine/board';
import type { Odds, PieceOdds } from '../../engine/odds';
import { percent } from '../../engine/percent';
import { text } from '../../engine/text';
import { t } from '../words';
import { inColourOf, useTable } from './table';
import { Words } from './Words';

/** For the piece under attack, what cannot happen is worth saying too. */
function Chances({ odds, board, target }: { odds: PieceOdds; board: Board; target: boolean }): ReactElement {
  const { say } = useTable();
  const frail = (board.pieces[odds.piece]?.strength ?? 0) <= 1;
  const chances: [string, number][] = [
    [t('odds.hurt'), frail ? 0 : odds.hurt],
    [t(frail ? 'odds.killed' : 'odds.destroyed'), odds.destroyed],
    [t('odds.displaced'), odds.displaced],
    ...Object.entries(odds.marked)
      .filter(([, chance]) => chance + odds.destroyed < 1 - 1e-9)
      .map(([marker, chance]): [string, number] => [say(text(`marker.${marker}`)), chance]),
  ];
  const possible = chances.filter(([, chance]) => chance > 0 || (target && !frail));
  return (
    <>
      {possible.length === 0 && <span className="faint">{t('odds.safe')}</span>}
      {possible.map(([label, chance]) => (
        <span key={label} className={chance > 0 ? 'chance' : 'chance none'}>
          <b>{percent(chance)}</b> {label}
        </span>
      ))}
    </>
  );
}

function Distribution({ odds }: { odds: PieceOdds }): ReactElement {
  const strengths = Object.entries(odds.strength).sort(([a], [b]) => Number(b) - Number(a));
  return (
    <table className="distribution">
      <caption>
        <Words text={{ piece: odds.piece }} />
      </caption>
      <tbody>
        {strengths.map(([strength, chance]) => (
          <tr key={strength}>
            <th>{strength === '0' ? t('odds.destroyed') : t('odds.left', { strength })}</th>
            <td>
              <span style={{ width: `${chance * 100}%` }} />
            </td>
            <td>{percent(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Little is likely to befall it, so it is listed after those who fight. */
function isBystander({ hurt, displaced, marked }: PieceOdds): boolean {
  return Math.max(hurt, displaced, ...Object.values(marked)) < 0.15;
}

interface OddsProps {
  odds: Odds;
  board: Board;
  /** Whose pieces come first. */
  first: SideId;
  whole?: boolean;
}

export function OddsView({ odds, board, first, whole }: OddsProps): ReactElement {
  const table = useTable();
  const sideOf = ({ piece }: PieceOdds): SideId => board.pieces[piece]?.side ?? first;
  const bySide = odds.pieces.toSorted((a, b) => Number(sideOf(b) === first) - Number(sideOf(a) === first));
  const pieces = [
    ...bySide.slice(0, 1),
    ...bySide.slice(1).sort((a, b) => Number(isBystander(a)) - Number(isBystander(b))),
  ];
  return (
    <div className="odds">
      {odds.estimated && <p className="estimate">{t(`odds.estimate.${odds.estimated.because}`, odds.estimated)}</p>}
      {pieces.length === 0 && <p className="faint">{t('odds.nothing')}</p>}
      {pieces.map((piece) => (
        <p key={piece.piece} className="chances" style={inColourOf(table, sideOf(piece))}>
          <span>
            <Words text={{ piece: piece.piece }} />
          </span>
          <Chances odds={piece} board={board} target={piece === pieces[0]} />
        </p>
      ))}
      <details open={whole}>
        <summary>{t('odds.whole')}</summary>
        {pieces.map((piece) => (
          <div key={piece.piece} style={inColourOf(table, sideOf(piece))}>
            <Distribution odds={piece} />
          </div>
        ))}
        {odds.assumes.length > 0 && (
          <p className="faint">{t('odds.assumes', { list: odds.assumes.map(table.say).join('; ') })}</p>
        )}
      </details>
    </div>
  );
}
