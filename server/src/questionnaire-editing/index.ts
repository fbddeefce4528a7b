import type { Domain } from '../domain';

export const questionnaireEditingDomain: Domain = {};
