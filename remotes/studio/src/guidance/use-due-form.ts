import { useNavigate, useTags } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';
import { api } from '../api';

/** Opens a due survey or evaluation, once in a session. True until it is known that none will. */
export function useDueForm(): boolean {
  const navigate = useNavigate();
  const [mayOpen, setMayOpen] = useState(useTags().includes('FormDue'));

  useEffect(() => {
    if (!mayOpen) return;
    let isHere = true;
    api('POST /api/session/due_form')
      .then(({ data }) => (isHere && data.path ? navigate(data.path) : undefined))
      // The banner still offers the form.
      .catch(() => undefined)
      .finally(() => setMayOpen(false));
    return () => {
      isHere = false;
    };
  }, [mayOpen, navigate]);

  return mayOpen;
}
