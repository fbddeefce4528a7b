import { errorMessage, Link, usePromotion, useQuery } from '@brushwork/shared/platform';
import { buttonClass, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { DoorClosed } from 'lucide-react';
import type { ReactElement } from 'react';
import { locationsQuery, registrationQuery, wordsQuery } from '../../accounts/api';
import { MessagePage } from '../../accounts/message-page';
import { WELCOME_PATH } from '../../routing/addresses';
import { RegistrationForm } from './registration-form';

export function RegisterScreen(): ReactElement {
  const promotion = usePromotion();
  const state = useQuery(registrationQuery(promotion.id));
  const locations = useQuery(locationsQuery(promotion));
  const words = useQuery(wordsQuery(promotion.id, 'registration'));

  if (!state.data || !locations.data || words.isPending) {
    const failed = [state, locations].filter(({ error }) => error);
    if (failed.length === 0) return <LoadingState />;
    return (
      <ErrorState
        message={errorMessage(failed[0]?.error, 'Promotion could not be loaded.')}
        onRetry={() => failed.map(({ refetch }) => refetch())}
      />
    );
  }
  if (!state.data.can_register) {
    return (
      <MessagePage icon={<DoorClosed />} title="You can't register just now">
        <p>{state.data.message} Your coordinator can tell you more.</p>
        <Link to={`${WELCOME_PATH}?login`} className={buttonClass('secondary')}>
          I Already Have an Account
        </Link>
      </MessagePage>
    );
  }
  return (
    <RegistrationForm
      promotion={promotion}
      state={state.data}
      locations={locations.data}
      words={words.data}
    />
  );
}
