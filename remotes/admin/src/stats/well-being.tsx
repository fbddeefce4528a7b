import type { EvaluationResults, Feelings, Stats } from '@brushwork/contracts/api/stats';
import { SMALLEST_GROUP } from '@brushwork/contracts/dashboard';
import { SURVEY_SCALE } from '@brushwork/contracts/journey';
import type { ReactElement } from 'react';
import { Note, Panel } from '../kit/screen';
import { Bars } from './charts/bars';
import { peopleText, percentText } from './figures';
import styles from './stats.module.css';

const TOP_RATING = SURVEY_SCALE.max;

const TOO_FEW = `Nothing to show yet. These answers are private, so they appear only for ${SMALLEST_GROUP} or more people.`;

export function FeelingBars({ feelings }: { feelings: Feelings | null }): ReactElement {
  if (!feelings) return <Note>{TOO_FEW}</Note>;
  const { better, same, worse } = feelings;
  const all = better + same + worse;
  const bars = Object.entries({ Better: better, 'No different': same, Worse: worse }).map(
    ([label, value], place) => ({
      label,
      value,
      text: percentText(value, all),
      isMuted: place > 0,
    }),
  );
  return <Bars bars={bars} max={all} />;
}

export function Survey({ survey: { name, items } }: Stats): ReactElement {
  if (items.length === 0) return <Panel title={name} lead={TOO_FEW} />;
  const people = peopleText(Math.max(...items.map((item) => item.people)));
  const hasChange = items.some(({ latest }) => latest !== null);
  const lead = hasChange
    ? `Average ratings out of ${TOP_RATING}, from ${people} who answered both times`
    : `Average ratings out of ${TOP_RATING}, from ${people}. It is asked again in the last week.`;
  return (
    <Panel title={name} lead={lead}>
      <div className={styles.questions}>
        {items.map(({ id, text, first, latest }) => (
          <div key={id}>
            <h3>{text}</h3>
            <Bars
              max={TOP_RATING}
              bars={[
                { label: 'At the start', value: first, text: first.toFixed(1), isMuted: hasChange },
                ...(latest
                  ? [{ label: 'At the end', value: latest, text: latest.toFixed(1) }]
                  : []),
              ]}
            />
          </div>
        ))}
      </div>
      <Note>
        People are counted in groups of {SMALLEST_GROUP} or more, and up to {SMALLEST_GROUP - 1} may
        be left out, so that comparing locations can't reveal anybody's answers.
      </Note>
    </Panel>
  );
}

function Evaluation({ name, responses, mood, questions }: EvaluationResults): ReactElement {
  return (
    <Panel
      title={name}
      lead={`Answered by ${peopleText(responses)}. Written answers are in Reports.`}
    >
      <div className={styles.questions}>
        {mood && (
          <div>
            <h3>Compared with before the program, how do you feel?</h3>
            <FeelingBars feelings={mood} />
          </div>
        )}
        {questions.map(({ id, prompt, answers }) => (
          <div key={id}>
            <h3>{prompt}</h3>
            <Bars
              max={responses}
              bars={answers.map((answer) => ({ label: answer.name, value: answer.count }))}
            />
          </div>
        ))}
      </div>
    </Panel>
  );
}

export function Evaluations({ evaluations }: Stats): ReactElement {
  if (evaluations.length === 0) return <Panel title="Evaluations" lead="No Evaluations Found." />;
  return (
    <>
      {evaluations.map((evaluation) => (
        <Evaluation key={evaluation.id} {...evaluation} />
      ))}
    </>
  );
}
