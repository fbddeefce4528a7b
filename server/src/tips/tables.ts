import { customContent } from '../content/tables';
import { marksTable } from '../library/marks-table';

/** Tips themselves are custom content, of the category `tips`. */
export const tipMarks = marksTable('tip_marks', () => customContent.id);
