import { usePromotion } from '@brushwork/shared/platform';
import { pointsText } from '@brushwork/shared/ui';
import { Brush, Trophy, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { sizeText, useCompetition } from '../navigation/competition';
import styles from './how-it-works.module.css';

export function HowItWorks(): ReactElement {
  const competition = useCompetition();
  const cost = pointsText(competition.works_value, usePromotion());
  const steps = [
    {
      Icon: Users,
      title: 'Gather',
      text: `A team of ${sizeText(competition)} gets a fresh canvas each week.`,
    },
    {
      Icon: Brush,
      title: 'Paint',
      text: `It takes ${cost} to fill, and everyone has an equal share to give.`,
    },
    {
      Icon: Trophy,
      title: 'Hang it up',
      text: 'Every team that finishes wins the week, and its painting goes in the showcase.',
    },
  ];
  return (
    <section className={styles.panel}>
      <h3>How teams work</h3>
      <ol className={styles.steps}>
        {steps.map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon size={44} strokeWidth={1.75} />
            <p>
              <strong>{title}</strong> {text}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
