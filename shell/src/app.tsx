import { queryClient } from '@brushwork/shared/platform';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, useSyncExternalStore } from 'react';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import { Crashed } from './notices/crashed';
import { ErrorBoundary } from './notices/error-boundary';
import { activeRouter } from './routing/active-router';
import { store } from './state/store';
import { Toasts } from './toasts/toasts';

export function App(): ReactElement {
  const { router, key } = useSyncExternalStore(activeRouter.watch, activeRouter.get);
  return (
    <ErrorBoundary fallback={() => <Crashed />}>
      <Provider store={store}>
        <QueryClientProvider client={queryClient}>
          <RouterProvider key={key} router={router} />
          <Toasts />
        </QueryClientProvider>
      </Provider>
    </ErrorBoundary>
  );
}
