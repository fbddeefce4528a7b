import type { Subject } from '@brushwork/contracts/access';
import type { Caller, World } from './world';

/** A record of the home promotion, and who should be able to reach it. */
export interface Example {
  id: number | string;
  reachableBy: (caller: Caller) => boolean;
}

/** The files in `subjects/` say again, apart from the guards, who may reach each subject. */
export type SubjectExamples = Partial<Record<Subject, (world: World) => Promise<Example[]>>>;

export const theOwner = (caller: Caller) => caller.isOwner === true;
export const anyoneOnItsHost = (caller: Caller) => caller.on === 'home';
export const anyoneWhoWorksWithIt = (caller: Caller) =>
  anyoneOnItsHost(caller) || (caller.on === 'dashboard' && caller.isInsider);
