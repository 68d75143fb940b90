import { useMemo, useState, type ReactElement } from 'react';
import { hasSecrets, NOBODY, type Setting } from '../../engine';
import type { Viewer } from '../../engine/view/view';
import { sheetOf } from '../../publish/sheet';
import type { Address } from '../address';
import { PageBar } from '../common/PageBar';
import { Picker, type Option } from '../common/Picker';
import { settingCalled } from '../lab/scenarios';
import { themes } from '../table/themes';
import { Printing } from './Printing';
import { savePage } from './save-page';
import { t } from './words';

function PrintScreen({ setting }: { setting: Setting }): ReactElement {
  const { scenario } = setting;
  const [viewer, setViewer] = useState<Viewer>(NOBODY);
  const sheet = useMemo(() => sheetOf(setting, viewer), [setting, viewer]);
  const viewers: Option<Viewer>[] = [
    [NOBODY, t('print.secrets.none')],
    ...scenario.sides.map(({ name }, side): Option<Viewer> => [side, t('print.secrets.of', { side: name })]),
    ['all', t('print.secrets.all')],
  ];
  return (
    <>
      <PageBar title={t('print.of', { title: scenario.title })} />
      <Printing sheet={sheet} themes={themes}>
        {hasSecrets(scenario) && (
          <Picker label={t('print.secrets')} value={viewer} options={viewers} onChange={setViewer} />
        )}
        <button onClick={() => savePage(sheet)}>{t('print.save')}</button>
      </Printing>
    </>
  );
}

/** `#/print/ID` */
export async function openPrint({ subject }: Address): Promise<ReactElement> {
  return <PrintScreen setting={(await settingCalled(subject)).setting} />;
}
