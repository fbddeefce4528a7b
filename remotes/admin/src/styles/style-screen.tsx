import type { EditableStyle, Look } from '@brushwork/contracts/api/style-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import {
  NEUTRAL_SETTINGS,
  RENDERER_NAMES,
  RENDERER_SETTING_RANGE,
  type RendererName,
  type RendererSettings,
} from '@brushwork/contracts/painting';
import { useBlocker, useParams, useQuery } from '@brushwork/shared/platform';
import { Card, Field } from '@brushwork/shared/ui';
import { UnsavedChanges } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { type Control, longText, select, text } from '../kit/form/fields';
import { RecordFields } from '../kit/form/record-form';
import { useRecordForm } from '../kit/form/use-record-form';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { api, RENDERER_LABELS } from './api';
import { StylePreview } from './style-preview';
import styles from './styles.module.css';

const BACK = { to: '/workstyles/list', label: 'Work styles' };

interface StyleForm extends RendererSettings {
  name: string;
  description: string;
  renderer: RendererName;
}

const slider: Control<number> = ({ name, label, error, value, onChange }) => (
  <Field label={`${label}: ${Math.round(value * 100)}%`} error={error}>
    {(control) => (
      <input
        {...control}
        {...RENDERER_SETTING_RANGE}
        type="range"
        step={0.05}
        name={name}
        value={value}
        className={styles.slider}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    )}
  </Field>
);

const FIELDS: FormItem<StyleForm>[] = [
  {
    name: 'name',
    label: 'Name',
    required: true,
    control: text({ maxLength: ART_LIMITS.nameLength }),
  },
  {
    name: 'description',
    label: 'Description',
    control: longText({ rows: 2, maxLength: ART_LIMITS.descriptionLength }),
  },
  {
    name: 'renderer',
    label: 'Renderer',
    control: select(RENDERER_NAMES.map((value) => ({ value, label: RENDERER_LABELS[value] }))),
  },
  { name: 'brush_size', label: 'Brush size', control: slider },
  { name: 'detail', label: 'Detail', control: slider },
  { name: 'vibrance', label: 'Vibrance', control: slider },
];

function lookOf({ renderer, brush_size, detail, vibrance }: StyleForm): Look {
  return { renderer, settings: { brush_size, detail, vibrance } };
}

function StyleEditor({ style }: { style?: EditableStyle }): ReactElement {
  const { name = '', description = '', renderer = 'impressionist' } = style ?? {};
  const form = useRecordForm<StyleForm, EditableStyle>({
    record: { name, description, renderer, ...(style?.settings ?? NEUTRAL_SETTINGS) },
    revision: style?.revision,
    fields: FIELDS,
    failure: 'Could not save WorkStyle',
    onSaved: useReturnTo(BACK.to),
    save(values) {
      const body = { ...values, ...lookOf(values) };
      return style
        ? api('PUT /api/styles/{id}', { params: { id: style.id }, body })
        : api('POST /api/styles', { body });
    },
  });
  return (
    <div className={styles.editor}>
      <Card>
        <RecordFields form={form} />
      </Card>
      <StylePreview look={lookOf(form.values)} />
      <UnsavedChanges when={form.isDirty} blocker={useBlocker(form.blocksLeaving)} />
    </div>
  );
}

export function NewStyleScreen(): ReactElement {
  return (
    <Screen title="New style" back={BACK}>
      <StyleEditor />
    </Screen>
  );
}

export function EditStyleScreen(): ReactElement {
  const params = { id: Number(useParams().styleId) };
  const query = useQuery({
    queryKey: ['admin', 'style', params],
    queryFn: () => api('GET /api/styles/{id}', { params }),
  });
  return (
    <Screen title="Edit style" lead="Works already painted in it stay as they are." back={BACK}>
      <Loaded query={query} failure="The style could not be loaded.">
        {({ data }) => <StyleEditor style={data} />}
      </Loaded>
    </Screen>
  );
}
