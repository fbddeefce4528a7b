import type { Question } from '@brushwork/contracts/api/evaluations';
import { checkList } from '../kit/form/check-list';
import type { Control } from '../kit/form/fields';
import { Stack } from '../kit/screen';
import { PositionField } from '../kit/table/position-field';
import { Table } from '../kit/table/table';
import { TYPE_LABELS } from './labels';

/** Ticks questions, and orders the ticked ones. The value is their names, with commas between. */
export const questionChooser =
  (questions: readonly Question[]): Control<string> =>
  ({ value, onChange, ...field }) => {
    const chosen = value
      .split(',')
      .flatMap((name) => questions.find((question) => question.name === name) ?? []);
    const reorder = (order: Question[]): void => onChange(order.map(({ name }) => name).join());
    return (
      <Stack>
        {checkList(questions.map(({ name, prompt }) => ({ value: name, label: prompt })))({
          ...field,
          value: chosen.map(({ name }) => name),
          onChange: (names) => onChange(names.join()),
        })}
        {chosen.length > 1 && (
          <Table
            label="Order of the questions"
            rows={chosen.map((question) => ({ id: question.name, question }))}
            columns={[
              { heading: 'Asked in this order', cell: ({ question }) => question.prompt },
              { heading: 'Type', cell: ({ question }) => TYPE_LABELS[question.type_of_prompt] },
              {
                heading: 'Position',
                cell: ({ question }) => (
                  <PositionField
                    items={chosen}
                    item={question}
                    about={question.prompt}
                    onReorder={reorder}
                  />
                ),
              },
            ]}
          />
        )}
      </Stack>
    );
  };
