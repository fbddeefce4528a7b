import type { ReactElement } from 'react';
import { Screen } from '../../kit/screen';
import { image } from '../../kit/upload/image-field';
import { theme } from './controls';
import { SettingsForm } from './settings-form';
import { WithSettings } from './with-settings';

export function ThemeScreen(): ReactElement {
  return (
    <Screen title="Theme and logo" lead="The theme colors the site, its mail and the poster.">
      <WithSettings>
        {(settings) => (
          <SettingsForm
            settings={settings}
            fields={() => [
              { name: 'theme', label: 'Theme', control: theme },
              {
                name: 'logo_file_id',
                label: 'Logo',
                control: image(),
                hint: 'Shown in the header and on the poster. At least 150 pixels on each side.',
              },
            ]}
          />
        )}
      </WithSettings>
    </Screen>
  );
}
