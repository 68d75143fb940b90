import { useEffect, useState, type ReactElement } from 'react';
import type { Campaign } from '../../campaign/campaign';
import { same, type Scenario } from '../../engine';
import { typeName } from '../../engine/text/wording';
import { RULESETS } from '../../games';
import { writePack, type Heading, type Pack } from '../../publish/pack';
import { readPack } from '../../publish/read-pack';
import { Check } from '../common/Check';
import { Dialog } from '../common/Dialog';
import { download } from '../common/download';
import { notifyOfFailure } from '../common/Notices';
import { Picker, type Option } from '../common/Picker';
import { causeOf } from '../common/refused';
import { ownCampaigns } from '../storage/campaigns';
import { arrivalOf, packs } from '../storage/packs';
import { install } from './install';
import { t } from './words';
import styles from './Packs.module.css';

type Item = Scenario | Campaign;

const LICENCES = ['CC BY 4.0', 'CC BY-SA 4.0', 'CC BY-NC 4.0', 'CC0 1.0', 'All rights reserved'];
const BLANK: Heading = { title: '', author: '', edition: '1', licence: '', about: '' };
const NONE: Option<number> = [-1, t('pack.none')];

function isScenario(item: Item): item is Scenario {
  return item.format === 'hexfield-scenario';
}

/** Gathers some of the player's own scenarios and campaigns in a file, and shelves it here too. */
export function MakePack({
  scenarios,
  onClose,
}: {
  scenarios: readonly Scenario[];
  onClose: () => void;
}): ReactElement {
  const [[campaigns, earlier], setStored] = useState<[Campaign[], Pack[]]>([[], []]);
  const [heading, setHeading] = useState(BLANK);
  const [last, setLast] = useState<Pack>();
  const [chosen, choose] = useState<readonly Item[]>([]);
  const [lenders, setLenders] = useState<readonly Scenario[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    Promise.all([ownCampaigns.list(), packs.list()]).then(
      ([own, shelved]) => setStored([own.map((it) => it.campaign), shelved.map((it) => it.pack)]),
      notifyOfFailure,
    );
  }, []);

  const own: Item[] = [...scenarios, ...campaigns];
  const itemsOf = (pack?: Pack): Item[] => (pack ? [...pack.scenarios, ...pack.campaigns] : []);
  const draftOf = (item: Item): Item =>
    own.find((it) => same([it.format, it.title], [item.format, item.title])) ?? item;
  const items = [...new Set([...itemsOf(last).map(draftOf), ...own])];
  const follow = (pack: Pack | undefined): void => {
    const { title, author, edition, licence, about = '' } = pack ?? BLANK;
    setLast(pack);
    setHeading({
      title,
      author,
      licence,
      about,
      edition: edition.replace(/\d+$/, (end) => String(Number(end) + Number(Boolean(pack)))),
    });
    choose(itemsOf(pack).map(draftOf));
  };
  const save = async (): Promise<void> => {
    const packed = items.filter((item) => chosen.includes(item));
    const contents = {
      scenarios: packed.filter(isScenario),
      campaigns: packed.filter((it): it is Campaign => !isScenario(it)),
    };
    const text = writePack(
      { ...heading, ...contents },
      lenders.filter(({ ruleset }) => packed.some((it) => it.ruleset === ruleset)),
    );
    const source = { value: JSON.parse(text) };
    const { arrival, here } = await arrivalOf((await readPack(source, RULESETS)).pack);
    if (arrival === 'older' || arrival === 'changed') return setProblem(t('pack.stale', { was: here!.pack.edition }));
    download(text, `${heading.title} ${heading.edition}`, 'pack.json');
    onClose();
    await install(source);
  };
  const field = (key: keyof Heading, more: object = {}): ReactElement => (
    <label className="entry">
      {t(`pack.${key}`)}
      <input
        required
        maxLength={200}
        value={heading[key]}
        onChange={({ target }) => setHeading({ ...heading, [key]: target.value })}
        {...more}
      />
    </label>
  );
  const ruled = scenarios.filter(({ rules, options = {} }) => rules ?? Object.values(options).some(Boolean));
  return (
    <Dialog title={t('pack.make')} onClose={onClose}>
      <p className="faint">{t(items.length > 0 ? 'pack.make.about' : 'pack.make.nothing')}</p>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save().catch((error: unknown) => setProblem(causeOf(error)));
        }}
      >
        {earlier.length > 0 && (
          <Picker
            label={t('pack.next')}
            value={last ? earlier.indexOf(last) : -1}
            options={[NONE, ...earlier.map(({ title }, at): Option<number> => [at, title])]}
            onChange={(at) => follow(earlier[at])}
          />
        )}
        <div className={styles.heading}>
          {field('title')}
          {field('author')}
          {field('edition', { pattern: ' *\\d+(\\.\\d+)* *', title: t('pack.edition.form') })}
          {field('licence', { list: 'licences' })}
        </div>
        <datalist id="licences">
          {LICENCES.map((licence) => (
            <option key={licence} value={licence} />
          ))}
        </datalist>
        {field('about', { required: false, maxLength: 2000 })}
        <fieldset>
          <legend className="faint">{t('pack.contents')}</legend>
          {items.map((item, at) => {
            const title = isScenario(item) ? item.title : t('pack.campaign', { title: item.title });
            return (
              <Check
                key={at}
                checked={chosen.includes(item)}
                onChange={(on) => choose(on ? [...chosen, item] : chosen.filter((it) => it !== item))}
              >
                {own.includes(item) ? title : t('pack.kept', { title, edition: last!.edition })}
              </Check>
            );
          })}
        </fieldset>
        {[...new Set(chosen.map(({ ruleset }) => ruleset))].map((game) => {
          const able = ruled.filter(({ ruleset }) => ruleset === game);
          return (
            able.length > 0 && (
              <Picker
                key={game}
                label={t('pack.houseRules', { game: typeName(game) })}
                value={able.findIndex((it) => lenders.includes(it))}
                options={[
                  NONE,
                  ...able.map(({ title }, at): Option<number> => [at, t('pack.houseRules.of', { title })]),
                ]}
                onChange={(at) =>
                  setLenders([...lenders.filter((it) => !able.includes(it)), ...able.slice(at, at + 1)])
                }
              />
            )
          );
        })}
        {problem && <pre role="alert">{problem}</pre>}
        <button className="main" disabled={chosen.length === 0}>
          {t('pack.made')}
        </button>
      </form>
    </Dialog>
  );
}
