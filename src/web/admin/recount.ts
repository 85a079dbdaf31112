import { createContext } from 'react';

/** A page calls this when it has changed how much is waiting, which the navigation shows. */
export const Recount = createContext<() => void>(() => {});
