import { tipScreens } from './screens';

export const routes = tipScreens.section;
