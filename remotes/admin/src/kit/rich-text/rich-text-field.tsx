import { useQuery } from '@brushwork/shared/platform';
import { Field } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import type { Control, ControlProps } from '../form/fields';
import { Loaded } from '../loaded';

export interface RichTextOptions {
  /** Offers the promotion's keywords. Only for text whose keywords the server fills in. */
  keywords?: boolean;
  /** Default: true. */
  images?: boolean;
}

function RichTextField(props: ControlProps<string> & RichTextOptions): ReactElement {
  const { label, hint, error } = props;
  // The editor is large, so it is fetched when first shown. As a query, a failed fetch can be retried.
  const code = useQuery({
    queryKey: ['admin', 'rich text editor'],
    queryFn: async () => ({ Editor: (await import('./rich-text-editor')).RichTextEditor }),
    staleTime: 'static',
  });
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <Loaded query={code} failure="The editor could not be loaded.">
          {({ Editor }) => <Editor {...props} control={control} />}
        </Loaded>
      )}
    </Field>
  );
}

/** A field whose value is HTML, or '' when empty. The server saves it with `acceptRichText`. */
export const richText =
  (options: RichTextOptions = {}): Control<string> =>
  (field) => <RichTextField {...field} {...options} />;
