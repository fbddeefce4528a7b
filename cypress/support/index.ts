import '@testing-library/cypress/add-commands';
import { hideServiceWorkers } from './service-worker';

hideServiceWorkers();
