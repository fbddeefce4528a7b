import * as platform from '@brushwork/shared/platform';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { configureStore, createSelector, createSlice } from '@reduxjs/toolkit';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Provider, useSelector } from 'react-redux';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';

/** A shell with no code of its own, which keeps what any shell on these libraries would use. */
Object.assign(window, {
  libraries: [
    platform,
    loadRemote,
    registerRemotes,
    configureStore,
    createSelector,
    createSlice,
    QueryClientProvider,
    createRoot,
    Provider,
    useSelector,
    createBrowserRouter,
    RouterProvider,
  ],
});
