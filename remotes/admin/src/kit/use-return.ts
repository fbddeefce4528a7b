import { toast, useNavigate } from '@brushwork/shared/platform';

/** The `onSaved` of a form that has a screen to itself: it says so, and goes back to its list. */
export function useReturnTo(path: string): () => void {
  const navigate = useNavigate();
  return () => {
    toast.success('Saved!');
    void navigate(path);
  };
}
