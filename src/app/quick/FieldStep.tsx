import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { settingOf } from '../../engine/scenario/setting';
import { scenarioOf } from '../../quick/battle';
import { readCode } from '../../quick/code';
import { seededPlan, withSeed, withSize, type Plan } from '../../quick/plan';
import { SIZES, type QuickGame, type Size } from '../../quick/recipe';
import { wordsOf } from '../../quick/words';
import { causeOf } from '../common/refused';
import { MapPreview } from '../home/MapPreview';
import { Cards } from './Cards';
import { freshPlan, type StepProps } from './muster';
import { t } from './words';
import styles from './QuickScreen.module.css';

/** A sample of a country, with no armies on it. It has a seed of its own, so it is painted only once. */
function Sample({ game, country }: Pick<Plan, 'game' | 'country'>): ReactElement {
  const setting = useMemo(() => {
    const scenario = scenarioOf(seededPlan({ game, country, size: 'small', seed: 1 }));
    return settingOf(game.ruleset, { ...scenario, pieces: [] });
  }, [game, country]);
  return <MapPreview setting={setting} />;
}

function CodeEntry({ games, onChange }: { games: readonly QuickGame[]; onChange: (plan: Plan) => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const open = (event: FormEvent): void => {
    event.preventDefault();
    try {
      onChange(readCode(typed, games));
      setTyped('');
      setProblem(undefined);
    } catch (error) {
      setProblem(causeOf(error));
    }
  };
  return (
    <form className={styles.code} onSubmit={open}>
      <label className="entry">
        {t('quick.code.have')}
        <input
          value={typed}
          autoCapitalize="none"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <button disabled={typed.trim() === ''}>{t('quick.code.open')}</button>
      {problem && <pre role="alert">{problem}</pre>}
    </form>
  );
}

/** The game, the size, the country and the seed. */
export function FieldStep({ muster, games, onChange }: StepProps & { games: readonly QuickGame[] }): ReactElement {
  const { plan, words } = muster;
  const { game, size, country, seed } = plan;
  const gameCalled = (id: string): QuickGame => games.find(({ ruleset }) => ruleset.id === id)!;
  const countries = Object.keys(game.recipe.countries).map((id) => ({
    id,
    face: (
      <>
        <Sample key={game.ruleset.id} game={game} country={id} />
        <span>{words(`country.${id}`)}</span>
      </>
    ),
  }));
  const sizes = SIZES.map((id) => {
    const { columns, rows, budget } = game.recipe.sizes[id];
    const face = (
      <>
        <span>{t(`quick.size.${id}`)}</span>
        <small>{t('quick.size.about', { columns, rows, budget: words('price', { count: budget }) })}</small>
      </>
    );
    return { id, face };
  });
  return (
    <>
      <Cards
        label={t('quick.game')}
        look="pills"
        value={game.ruleset.id}
        options={games.map((each) => ({ id: each.ruleset.id, face: wordsOf(each)('ruleset') }))}
        onChange={(id) => onChange(freshPlan(gameCalled(id), size, seed))}
      />
      <Cards
        label={t('quick.size')}
        look="pills"
        value={size}
        options={sizes}
        onChange={(id) => onChange(withSize(plan, id as Size))}
      />
      <Cards
        label={t('quick.country')}
        look="pictures"
        value={country}
        options={countries}
        onChange={(id) => onChange({ ...plan, country: id })}
      />
      <p className="faint">{words(`country.${country}.about`)}</p>
      <div className={styles.seeds}>
        <label className="entry">
          {t('quick.seed')}
          <input
            inputMode="numeric"
            value={seed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => /^\d{0,9}$/.test(target.value) && onChange(withSeed(plan, Number(target.value)))}
          />
        </label>
        <CodeEntry games={games} onChange={onChange} />
      </div>
    </>
  );
}
