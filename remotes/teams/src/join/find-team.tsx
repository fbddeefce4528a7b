import { ApiError, toast } from '@brushwork/shared/platform';
import { Alert, Button, Card } from '@brushwork/shared/ui';
import { Sparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { useAction } from '../loading/live';
import { sizeText, useCompetition } from '../navigation/competition';
import styles from '../team/team.module.css';

/** What teams are for, and the quickest way into one. */
export function FindTeam({ onCreate }: { onCreate: () => void }): ReactElement {
  const competition = useCompetition();
  const [answer, setAnswer] = useState<string>();
  const find = useAction(async () => {
    try {
      const { data } = await api('POST /api/teams/find');
      toast.success(`You have joined ${data.name}.`);
    } catch (error) {
      // That no team is open is an answer, not a failure.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      setAnswer(error.message);
    }
  });

  return (
    <Card className={styles.stack}>
      <div className={styles.spread}>
        <div className={styles.pitch}>
          <h2>Teams of {sizeText(competition)} paint one picture a week</h2>
          <p>What you log fills in your own painting and your team's at once.</p>
        </div>
        <div className={styles.buttons}>
          <Button icon={<Sparkles />} busy={find.isBusy} onClick={find.run}>
            Find me a team
          </Button>
          {answer && (
            <Button variant="secondary" onClick={onCreate}>
              Start a team
            </Button>
          )}
        </div>
      </div>
      {answer && <Alert>{answer}</Alert>}
    </Card>
  );
}
