import { useUserFlag } from '@brushwork/shared/platform';
import { Checkbox } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Section } from './section';

export function DisplaySection(): ReactElement {
  const [isHigh, setIsHigh] = useUserFlag('show_high_contrast');
  return (
    <Section title="Display" lead="This follows you to every device that you log in on.">
      <Checkbox
        label="Use high contrast"
        hint="Black text on white, with stronger lines."
        checked={isHigh}
        onChange={({ target }) => setIsHigh(target.checked)}
      />
    </Section>
  );
}
