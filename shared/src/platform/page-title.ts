import { useEffect } from 'react';
import { useSession } from './session';

/** Names the browser's tab while the component is mounted. */
export function usePageTitle(title: string): void {
  const program = useSession().promotion?.program_name ?? 'Brushwork';
  useEffect(() => {
    document.title = `${title} · ${program}`;
    return () => {
      document.title = program;
    };
  }, [title, program]);
}
