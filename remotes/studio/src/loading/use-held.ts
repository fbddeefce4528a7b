import { useState } from 'react';

/** Follows a value, except while it is held: then it stays as it was, so that nothing moves. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  if (isHeld !== (held !== undefined)) setHeld(isHeld ? { value } : undefined);
  return isHeld && held ? held.value : value;
}
