import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { PROMOTION_FLAGS, type PromotionFlag } from '@brushwork/contracts/flags';
import { Checkbox, ConfirmDialog } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../kit/action-button';
import { Panel, Screen } from '../../kit/screen';
import styles from '../promotions.module.css';
import { saveSettings } from '../queries';
import { FEATURE_GROUPS, FEATURES } from './features';
import { WithSettings } from './with-settings';

const writtenOrder = Object.keys(FEATURES);
const FLAGS = PROMOTION_FLAGS.toSorted((a, b) => writtenOrder.indexOf(a) - writtenOrder.indexOf(b));

function Toggle({
  flag,
  settings,
}: {
  flag: PromotionFlag;
  settings: PromotionSettings;
}): ReactElement {
  const { label, description, confirm } = FEATURES[flag];
  const [wanted, setWanted] = useState(settings.flags[flag]);
  const [isAsking, setAsking] = useState(false);
  const save = useAction((isOn: boolean) => saveSettings(settings, { flags: { [flag]: isOn } }), {
    success: 'Saved!',
  });
  const verb = wanted ? 'Enable' : 'Disable';

  function toggle(isOn: boolean): void {
    if (save.isBusy) return;
    setWanted(isOn);
    if (confirm) setAsking(true);
    else void save.run(isOn);
  }

  return (
    <div>
      <Checkbox
        name={flag}
        label={label}
        hint={description}
        checked={save.isBusy ? wanted : settings.flags[flag]}
        onChange={({ target }) => toggle(target.checked)}
      />
      {confirm && (
        <ConfirmDialog
          open={isAsking}
          title={`${verb} ${label.toLowerCase()}?`}
          confirmLabel={verb}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            void save.run(wanted);
          }}
        >
          <p>{wanted ? confirm.on : confirm.off}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

export function FeaturesScreen(): ReactElement {
  return (
    <Screen title="Features" lead="Each change is saved, and reaches participants, at once.">
      <WithSettings>
        {(settings) =>
          FEATURE_GROUPS.map((group) => (
            <Panel key={group} title={group}>
              <div className={styles.features}>
                {FLAGS.filter((flag) => FEATURES[flag].group === group).map((flag) => (
                  <Toggle key={flag} flag={flag} settings={settings} />
                ))}
              </div>
            </Panel>
          ))
        }
      </WithSettings>
    </Screen>
  );
}
