const remembered = new Map<string, unknown>();

/** Keeps values in Node, where they outlive the reload that Cypress makes to change origin. */
export const memoryTasks = {
  remember({ key, value }: { key: string; value: unknown }): unknown {
    remembered.set(key, value);
    return value;
  },

  recall: (key: string): unknown => remembered.get(key) ?? null,

  forget(key: string): null {
    remembered.delete(key);
    return null;
  },
};
