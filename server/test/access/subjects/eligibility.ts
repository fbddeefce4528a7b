import { uploadSheet } from '../../spreadsheets';
import { anyoneWhoWorksWithIt, type SubjectExamples } from '../example';

export const examples: SubjectExamples = {
  async eligibility_file({ home }) {
    const path = `/api/promotions/${home.promotion.id}/eligibility_files`;
    const { data } = await uploadSheet(home.people.insider, path, 'Employee ID\n00123\n');
    return [{ id: data.id, reachableBy: anyoneWhoWorksWithIt }];
  },
};
