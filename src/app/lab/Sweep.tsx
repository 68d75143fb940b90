import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Setting } from '../../engine';
import { numberAt, numbersOf, valuesTyped, withNumber } from '../../formats/numbers';
import type { Path } from '../../formats/places';
import { excludes } from '../../lab/intervals';
import type { Tally } from '../../lab/simulate';
import { MOST_GAMES_A_VALUE, evenestOf, gamesOf, scoreOf, sweep, type Sweep } from '../../lab/sweep';
import { attempt } from '../../engine/state/attempt';
import { address, goTo } from '../address';
import { Picker } from '../common/Picker';
import { causeOf } from '../common/refused';
import { keepScenario } from '../storage/scenarios';
import { useTable } from '../table/table';
import { Scale, ShareRow } from './Estimate';
import { numberName } from './number-names';
import { playPlan } from './play-plan';
import { figure } from './report';
import type { RunOptions } from './run';
import { t } from './words';
import results from './Results.module.css';

/** What was asked, and the answer so far. */
interface Asked {
  name: string;
  values: number[];
  settings: Setting[];
  bots: string[];
  found: Sweep;
  stopped: boolean;
}

/** The number as it is, and its neighbours that the game allows. */
function valuesNear(setting: Setting, path: Path): string {
  const now = numberAt(setting, path)!;
  const near = [-2, -1, 0, 1, 2].map((steps) => now + steps * Math.max(1, Math.round(Math.abs(now) / 10)));
  return near.filter((value) => attempt(() => withNumber(setting, path, value))).join(', ');
}

function Row({ label, tally }: { label: string; tally: Tally }): ReactElement {
  const words = t('lab.sweep.row', { label, games: figure(tally.games), count: tally.games });
  if (tally.games === tally.unfinished) return <p>{t('lab.sweep.unfinished', { row: words })}</p>;
  return <ShareRow side={0} label={words} estimate={scoreOf(tally)} />;
}

function Answer({ asked, running }: { asked: Asked; running: boolean }): ReactElement {
  const { say } = useTable();
  const { name, values, settings, bots, found } = asked;
  const { tallies, confirmed } = found;
  const evenest = found.evenest ?? (running ? undefined : evenestOf(tallies));
  const value = values[evenest ?? 0]!;
  const apply = async (): Promise<void> => {
    const { scenario } = settings[evenest!]!;
    const title = t('lab.sweep.title', { title: scenario.title.slice(0, 120), name: name.slice(0, 50), value });
    goTo(address('lab', await keepScenario({ ...scenario, title })));
  };
  const done = confirmed?.games === MOST_GAMES_A_VALUE;
  const verdict = confirmed && excludes(scoreOf(confirmed), 0.5) ? 'uneven' : 'evenest';
  const kind = running
    ? evenest === undefined
      ? 'playing'
      : 'confirming'
    : done
      ? verdict
      : gamesOf(found) > 0 && asked.stopped
        ? 'stopped'
        : 'none';
  return (
    <section className="panel" aria-label={t('lab.sweep.answer')}>
      <h2>{name}</h2>
      <p className={results.finding}>
        {t(`lab.sweep.${kind}`, {
          value,
          games: figure(gamesOf(found)),
          most: figure((values.length + 1) * MOST_GAMES_A_VALUE),
        })}
      </p>
      <p className="faint">{t('lab.sweep.scores', { side: say({ side: 0 }) })}</p>
      {tallies.map(
        (tally, which) => tally.games > 0 && <Row key={which} label={String(values[which])} tally={tally} />,
      )}
      {confirmed && <Row label={t('lab.sweep.fresh', { value })} tally={confirmed} />}
      <Scale marks={['0%', '50%', '100%']} />
      <p className="faint">{t('lab.caveat', { one: bots[0]!, other: bots[1]! })}</p>
      {evenest !== undefined && !running && (
        <div className="row">
          <button className="main" onClick={() => void apply()}>
            {t('lab.sweep.apply', { value })}
          </button>
        </div>
      )}
    </section>
  );
}

/** Asks which value of a number makes the battle even. */
export function Sweeper({ runOptions, isReady }: { runOptions: RunOptions; isReady: () => boolean }): ReactElement {
  const { setting } = useTable();
  const paths = useMemo(() => numbersOf(setting), [setting]);
  const options = useMemo(() => paths.map((path, at) => [at, ...numberName(setting, path)] as const), [paths, setting]);
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState(() => (paths[0] ? valuesNear(setting, paths[0]) : ''));
  const [asked, setAsked] = useState<Asked>();
  const [stopper, setStopper] = useState<AbortController>();
  const [failure, setFailure] = useState('');
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current!.scrollIntoView({ block: 'start' });
  }, []);
  useEffect(() => () => stopper?.abort(), [stopper]);

  const ask = async (): Promise<void> => {
    const values = valuesTyped(typed);
    const settings = values.map((value) => withNumber(setting, paths[chosen]!, value));
    const { games: _, first, ...how } = runOptions;
    const plan = { ...how, scenarios: settings.map(({ scenario }) => scenario) };
    const own = new AbortController();
    const show = (found: Sweep): void =>
      setAsked({ name: options[chosen]![1], values, settings, ...how, found, stopped: own.signal.aborted });
    setStopper(own);
    show({ tallies: [] });
    await sweep(plan, {
      first: first - 1,
      signal: own.signal,
      play: (part, run) => playPlan(part, run),
      onProgress: show,
    })
      .then(show)
      .finally(() => setStopper(undefined));
  };
  return (
    <div className={results.results}>
      <form
        ref={form}
        className={results.question}
        aria-label={t('lab.sweep')}
        onSubmit={(event) => {
          event.preventDefault();
          setFailure('');
          if (stopper) stopper.abort();
          else if (isReady()) ask().catch((error) => setFailure(causeOf(error)));
        }}
      >
        <h2>{t('lab.sweep')}</h2>
        <p>{t(paths.length > 0 ? 'lab.sweep.about' : 'lab.sweep.nothing')}</p>
        <Picker
          label={t('lab.sweep.number')}
          value={chosen}
          options={options}
          onChange={(at) => {
            setChosen(at);
            setTyped(valuesNear(setting, paths[at]!));
          }}
        />
        <label className="entry">
          {t('lab.sweep.values', { now: (paths[chosen] && numberAt(setting, paths[chosen])) ?? '' })}
          <input value={typed} onChange={({ target }) => setTyped(target.value)} />
        </label>
        <button disabled={paths.length === 0}>{t(stopper ? 'lab.stop' : 'lab.sweep.start')}</button>
        {failure && (
          <p role="alert" className={results.alarm}>
            {failure}
          </p>
        )}
      </form>
      {asked && <Answer asked={asked} running={Boolean(stopper)} />}
    </div>
  );
}
