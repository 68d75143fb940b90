import type { CSSProperties, ReactElement } from 'react';
import { NOBODY, NOWHERE, type Board } from '../../engine';
import type { Odds, PieceOdds } from '../../engine/odds/odds';
import { percent } from '../../engine/text/percent';
import { t } from '../words';
import { inColourOf, useTable } from './table';
import { Words } from './Words';
import { chancesOf } from './chances';
import styles from './OddsView.module.css';

function Chances({ odds, board, target }: { odds: PieceOdds; board: Board; target: boolean }): ReactElement {
  const possible = chancesOf(useTable(), odds, board, target);
  return (
    <>
      {possible.length === 0 && <span className="faint">{t('odds.safe')}</span>}
      {possible.map(([label, chance]) => (
        <span key={label} className={chance > 0 ? styles.chance : `${styles.chance} ${styles.none}`}>
          <b>{percent(chance)}</b> {label}
        </span>
      ))}
    </>
  );
}

function Named({ odds: { piece }, board }: { odds: PieceOdds; board: Board }): ReactElement {
  const { grid } = useTable().setting.map;
  const hex = board.pieces[piece]?.hex ?? NOWHERE;
  return (
    <span>
      <Words text={{ piece }} /> {grid.has(hex) && <small className="faint">{grid.label(hex)} </small>}
    </span>
  );
}

function Distribution({ odds, board }: { odds: PieceOdds; board: Board }): ReactElement {
  const before = board.pieces[odds.piece]?.strength ?? 0;
  const loss = Object.entries(odds.strength).reduce((sum, [left, chance]) => sum + (before - Number(left)) * chance, 0);
  const strengths = Object.entries(odds.strength).sort(([a], [b]) => Number(b) - Number(a));
  return (
    <table className={styles.distribution}>
      <caption>
        <Named odds={odds} board={board} />
        {before > 1 && <span className="faint">{t('odds.meanLoss', { loss: loss.toFixed(2) })}</span>}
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

/** With more pieces than this at stake, the bystanders are folded away. */
const MOST_ROWS = 3;

export function OddsView({ odds, board, whole }: { odds: Odds; board: Board; whole?: boolean }): ReactElement {
  const table = useTable();
  const { pieces } = odds;
  const colour = ({ piece }: PieceOdds): CSSProperties => inColourOf(table, board.pieces[piece]?.side ?? NOBODY);
  const folded = pieces.length > MOST_ROWS && !pieces[0]!.bystander ? pieces.filter((it) => it.bystander) : [];
  const row = (piece: PieceOdds): ReactElement => (
    <p key={piece.piece} className={styles.chances} data-part="chances" style={colour(piece)}>
      <Named odds={piece} board={board} />
      <Chances odds={piece} board={board} target={piece === pieces[0] && !piece.bystander} />
    </p>
  );
  return (
    <div className={styles.odds} data-part="odds">
      {odds.estimated && <p className="estimate">{t(`odds.estimate.${odds.estimated.because}`, odds.estimated)}</p>}
      {pieces.length === 0 && <p className="faint">{t('odds.nothing')}</p>}
      {pieces.filter((piece) => !folded.includes(piece)).map(row)}
      {folded.length > 0 && (
        <details>
          <summary>{t('odds.bystanders', { count: folded.length })}</summary>
          {folded.map(row)}
        </details>
      )}
      <details open={whole}>
        <summary>{t('odds.whole')}</summary>
        {pieces.map((piece) => (
          <div key={piece.piece} style={colour(piece)}>
            <Distribution odds={piece} board={board} />
          </div>
        ))}
        {odds.assumes.length > 0 && (
          <p className="faint">{t('odds.assumes', { list: odds.assumes.map(table.say).join('; ') })}</p>
        )}
      </details>
    </div>
  );
}
