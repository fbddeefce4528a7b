import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { createUser } from '../../../src/users/create';
import { anyoneWhoWorksWithIt, type SubjectExamples } from '../example';

export const examples: SubjectExamples = {
  // Someone with no location, so outside every local coordinator's area.
  managed_user: async ({ home }) => {
    const { id } = await createUser({
      promotion_id: home.promotion.id,
      email: 'managed@example.com',
      first_name: 'Mana',
      last_name: 'Ged',
    });
    return [
      {
        id,
        reachableBy: (caller) =>
          anyoneWhoWorksWithIt(caller) && hasRole(caller.role ?? 'User', COORDINATOR_OR_ABOVE),
      },
    ];
  },
};
