import { createContext, use } from 'react';

/** Goes into a dashboard call's query or body as it is. */
export interface Place {
  location?: number;
}

export const ChosenPlace = createContext<Place>({});

/** The location chosen in the dashboard's region selectors. Elsewhere there is none. */
export function usePlace(): Place {
  return use(ChosenPlace);
}
