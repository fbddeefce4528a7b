import { type InheritedItems, inheritedItems } from '../editing/inherited-items';
import {
  customPrompts,
  type DefinitionRecord,
  evaluationDefinitions,
  type PromptRecord,
} from '../evaluations/tables';

export const promptsIn = (promotionId: number): InheritedItems<PromptRecord> =>
  inheritedItems(customPrompts, promotionId, 'CustomPrompt');

export const definitionsIn = (promotionId: number): InheritedItems<DefinitionRecord> =>
  inheritedItems(evaluationDefinitions, promotionId, 'Evaluation Definition');

/** Saving a prompt can change evaluations, so the two share a lock. */
export const evaluationsLock = (promotionId: number): string => `evaluations:${promotionId}`;
