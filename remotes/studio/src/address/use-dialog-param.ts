import { useLocation, useNavigate, useSearchParams } from '@brushwork/shared/platform';

/** Props for the `Link` that opens a dialog. */
export interface DialogLink {
  to: string;
  state: { openedDialog: string };
  preventScrollReset: true;
}

interface DialogParam {
  /** Null while the dialog is closed. */
  value: string | null;
  link: (value: string | number) => DialogLink;
  close: () => void;
}

/** Keeps a dialog in the query string, so that it can be linked to and Back closes it. */
export function useDialogParam(name: string): DialogParam {
  const [params] = useSearchParams();
  const { state } = useLocation();
  const navigate = useNavigate();

  function link(value: string | number): DialogLink {
    const next = new URLSearchParams(params);
    next.set(name, String(value));
    return { to: `?${next}`, state: { openedDialog: name }, preventScrollReset: true };
  }

  function close(): void {
    const next = new URLSearchParams(params);
    next.delete(name);
    if (state?.openedDialog === name) void navigate(-1);
    else void navigate({ search: String(next) }, { replace: true, preventScrollReset: true });
  }

  return { value: params.get(name), link, close };
}
