import { hasSecrets } from '../../engine';
import { useMemo, useState, type ReactElement } from 'react';
import type { MatchRecord } from '../../engine/record/record';
import type { Setting } from '../../engine/rules/ruleset';
import { translator } from '../../engine/text/wording';
import { checkScenario, writeScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { Check } from '../common/Check';
import { Dialog } from '../common/Dialog';
import { download } from '../common/download';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import { Segments } from '../common/Segments';
import { PlayerFields } from '../computer/PlayerFields';
import { seatingOf, TWO_PEOPLE } from '../computer/seats';
import { goToLab, idOf } from '../lab/link';
import { InviteTerms, type Terms } from '../online/InviteTerms';
import { invite } from '../online/seating';
import { beginMatch } from '../storage/begin';
import { SpecialBriefing } from '../table/SpecialRules';
import { inColourOf } from '../table/table';
import { t } from '../words';
import { MapPreview } from './MapPreview';
import wordStyles from '../table/Words.module.css';
import styles from './NewMatch.module.css';

interface NewMatchProps {
  setting: Setting;
  /** What was odd about the file that it came from. */
  warnings?: readonly string[];
  /** The side that whoever invites a friend is first offered. */
  ownSide?: number;
  onClose: () => void;
}

export function NewMatch({ setting, warnings = [], ownSide = 0, onClose }: NewMatchProps): ReactElement {
  const { scenario, ruleset } = setting;
  const words = useMemo(() => translator(ruleset.messages), [ruleset]);
  const look = useMemo(() => ruleset.look(setting), [ruleset, setting]);
  const [players, setPlayers] = useState(['', '']);
  const [computers, setComputers] = useState(TWO_PEOPLE);
  const hides = look.hands.length > 0 ? 'hands' : hasSecrets(scenario) && 'secrets';
  const [hands, setHands] = useState<MatchRecord['hands']>(hides ? 'hidden' : 'open');
  const [options, setOptions] = useState(setting.options);
  const [terms, setTerms] = useState<Terms>();
  const [busy, setBusy] = useState(false);
  const [twoLegs, setTwoLegs] = useState(false);
  const [problem, setProblem] = useState<string>();
  const begin = async (): Promise<void> => {
    const chosen = options === setting.options ? setting : checkScenario(ruleset, { ...scenario, options }).setting;
    if (terms) {
      setBusy(true);
      return invite(chosen, terms.side, terms.deadline || null).finally(() => setBusy(false));
    }
    const names = players.map((name) => name.trim());
    if (twoLegs) {
      const { beginTwoLegs } = await import('../campaign/runs');
      return beginTwoLegs(chosen, { computers: [...computers], players: names, hands });
    }
    await beginMatch(chosen, seatingOf(computers, names, hands));
  };
  const handsOptions = [
    ['hidden', t('hands.hidden')],
    ['open', t('hands.open')],
  ] as const;

  return (
    <Dialog title={scenario.title} className={styles.newMatch} onClose={onClose}>
      <div>
        <MapPreview setting={setting} />
        {scenario.subtitle && <h3>{scenario.subtitle}</h3>}
        <p className="briefing">{scenario.briefing}</p>
        <SpecialBriefing setting={setting} />
        {warnings.length > 0 && <pre className={styles.warnings}>{warnings.join('\n')}</pre>}
      </div>
      <div>
        <InviteTerms scenario={scenario} ownSide={ownSide} terms={terms} onChange={setTerms} />
        {!terms &&
          scenario.sides.map(({ name }, side) => (
            <div key={side} className={styles.player}>
              <span className={wordStyles.sideTag} data-part="side-tag" style={inColourOf({ look }, side)}>
                {name}
              </span>
              <PlayerFields
                side={name}
                level={computers[side] ?? null}
                name={players[side]!}
                onLevel={(level) => setComputers(computers.with(side, level))}
                onName={(typed) => setPlayers(players.with(side, typed))}
              />
            </div>
          ))}
        {!terms && computers.some(Boolean) && <p className="faint">{t('computer.fair')}</p>}
        {!terms && hides && !computers.some(Boolean) && (
          <>
            <Segments label={t(hides)} value={hands} options={handsOptions} onChange={setHands} />
            <p className="faint">{t(`${hides}.${hands}.about`)}</p>
          </>
        )}
        {!terms && (
          <Check checked={twoLegs} onChange={setTwoLegs}>
            {t('newMatch.twoLegs')}
          </Check>
        )}
        <details open={Object.values(setting.options).some(Boolean)}>
          <summary>{t('newMatch.options')}</summary>
          {Object.entries(ruleset.options).map(([option, rule]) => (
            <label key={option} className="check">
              <input
                type="checkbox"
                checked={options[option]}
                onChange={({ target }) => setOptions({ ...options, [option]: target.checked })}
              />
              <span>
                {words(`option.${option}`)} <small>{rule}</small>
              </span>
            </label>
          ))}
        </details>
        {problem && <pre role="alert">{problem}</pre>}
      </div>
      <footer>
        <button className="quiet" onClick={() => download(writeScenario(scenario), scenario.title, 'json')}>
          {t('newMatch.file')}
        </button>
        <button
          className="quiet"
          onClick={() => void idOf(setting).then((id) => goTo(address('workshop', id)), notifyOfFailure)}
        >
          {t('workshop.edit')}
        </button>
        <button
          className="quiet"
          onClick={() => void idOf(setting).then((id) => goTo(address('print', id)), notifyOfFailure)}
        >
          {t('print')}
        </button>
        <button className="quiet" onClick={() => void goToLab(setting, options).catch(notifyOfFailure)}>
          {t('lab')}
        </button>
        <button
          className="main"
          disabled={busy}
          onClick={() => void begin().catch((error: unknown) => setProblem(causeOf(error)))}
        >
          {t(terms ? 'newMatch.invite' : 'newMatch.begin')}
        </button>
      </footer>
    </Dialog>
  );
}
