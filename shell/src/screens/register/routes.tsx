import type { RouteObject } from '@brushwork/shared/platform';
import { RegisterScreen } from './register-screen';

export const routes: RouteObject[] = [{ index: true, Component: RegisterScreen }];
