import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { gamesIn, type Ending, type GameRow } from '../../lab/findings';
import type { Plan } from '../../lab/study';
import { NOBODY, SIDES } from '../../engine/state/board';
import { address, goTo } from '../address';
import { Select } from '../common/Picker';
import { Dialog } from '../common/Dialog';
import { notifyOfFailure } from '../common/Notices';
import { Glyph, Tool } from '../common/Tool';
import { inColourOf, useTable } from '../table/table';
import { t } from './words';
import { RulesWorker } from '../workers/rules';
import { keepOnce } from './saved-game';
import { comparing, figure, roleOf, type ReportProps } from './report';
import styles from './Games.module.css';

const PAGE = 8;

interface Wanted {
  game: number;
  which: number;
}

/** No record is kept during a run, so a game is played again from its seed, and saved as a match. */
function Replaying({ plan, wanted, onClose }: { plan: Plan; wanted: Wanted; onClose: () => void }): ReactElement {
  useEffect(() => {
    const worker = new RulesWorker((jobs) => jobs.prepare(plan));
    let gone = false;
    const open = async (): Promise<void> => {
      const id = await keepOnce(await worker.ask((jobs) => jobs.record(wanted.game, wanted.which)));
      if (!gone) goTo(address('replay', id));
    };
    open().catch((error: unknown) => {
      if (gone) return;
      notifyOfFailure(error);
      onClose();
    });
    return () => {
      gone = true;
      worker.stop();
    };
  }, [plan, wanted, onClose]);
  return (
    <Dialog title={t('lab.game', { number: wanted.game + 1 })} onClose={onClose}>
      <p>{t('lab.replaying')}</p>
      <progress aria-label={t('lab.progress')} />
    </Dialog>
  );
}

function GameButton({ ending: { winner, turns }, onOpen }: { ending: Ending; onOpen: () => void }): ReactElement {
  const table = useTable();
  const result =
    winner === null || winner === NOBODY
      ? t(winner === null ? 'lab.unfinished' : 'lab.drawn')
      : table.say({ side: winner });
  return (
    <button className="quiet" style={inColourOf(table, winner ?? NOBODY)} title={t('lab.watch')} onClick={onOpen}>
      <Glyph name="play" />
      <b className="name">{result}</b> <small className="faint">{t('lab.turns', { count: turns })}</small>
    </button>
  );
}

export function Games({ report, rows }: ReportProps & { rows: readonly GameRow[] }): ReactElement {
  const { say } = useTable();
  const [{ filter, page }, show] = useState({ filter: 0, page: 0 });
  const [wanted, want] = useState<Wanted>();
  const close = useCallback(() => want(undefined), []);

  type Filter = [label: string, keeps: (endings: Ending[]) => boolean];
  const wonBy = (label: string, side: number | null): Filter => [
    label,
    (endings) => endings.some(({ winner }) => winner === side),
  ];
  const differing: Filter = [t('lab.differing'), ([one, other]) => one!.winner !== other!.winner];
  const filters: Filter[] = [
    [t('lab.all'), () => true],
    ...(comparing(report) ? [differing] : []),
    ...SIDES.map((side) => wonBy(t('lab.wonBy', { side: say({ side }) }), side)),
    wonBy(t('lab.drawn'), NOBODY),
    wonBy(t('lab.unfinished'), null),
  ];
  const [[, keeps], games] = [filters[filter]!, gamesIn(report.findings)];
  const kept = rows.filter(({ endings }, index) => index < games && keeps(endings));
  const pages = Math.max(1, Math.ceil(kept.length / PAGE));
  const turn = (by: number) => (): void => show({ filter, page: page + by });

  return (
    <section className={styles.games} aria-label={t('lab.games')}>
      <header className="row">
        <h2>{t('lab.games')}</h2>
        <Select
          label={t('lab.filter')}
          value={filter}
          options={filters.map(([label], index) => [index, label])}
          onChange={(index) => show({ filter: index, page: 0 })}
        />
        <nav className="row" aria-label={t('lab.pages')}>
          <Tool glyph="back" label={t('lab.earlier')} disabled={page === 0} onClick={turn(-1)} />
          <span className="faint">{t('lab.page', { page: figure(page + 1), pages: figure(pages) })}</span>
          <Tool glyph="forward" label={t('lab.later')} disabled={page + 1 >= pages} onClick={turn(1)} />
        </nav>
      </header>
      <p className="faint">{t(kept.length > 0 ? 'lab.games.about' : 'lab.games.none')}</p>
      {kept.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t('lab.number')}</th>
              {report.plan.scenarios.map((_, which) => (
                <th key={which} scope="col">
                  {comparing(report) ? t('lab.winnerIn', { role: roleOf(which) }) : t('lab.winner')}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {kept.slice(page * PAGE, (page + 1) * PAGE).map(({ game, endings }) => (
              <tr key={game}>
                <th scope="row">{figure(game + 1)}</th>
                {endings.map((ending, which) => (
                  <td key={which}>
                    <GameButton ending={ending} onOpen={() => want({ game, which })} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {wanted && <Replaying plan={report.plan} wanted={wanted} onClose={close} />}
    </section>
  );
}
