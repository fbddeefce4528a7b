import {
  isSpreadsheetName,
  SPREADSHEET_ENDINGS,
  SPREADSHEET_ERRORS,
  SPREADSHEET_LIMITS,
} from '@brushwork/contracts/spreadsheets';
import type { ReactElement } from 'react';
import { FileField, type FileFieldProps, FileRefusal } from '../kit/upload/file-field';

export function SheetField({ upload, ...field }: Omit<FileFieldProps, 'accept'>): ReactElement {
  function checkAndUpload(file: File): Promise<unknown> {
    if (!isSpreadsheetName(file.name)) throw new FileRefusal(SPREADSHEET_ERRORS.wrongType);
    if (file.size > SPREADSHEET_LIMITS.bytes) throw new FileRefusal(SPREADSHEET_ERRORS.tooLarge);
    return upload(file);
  }
  return <FileField {...field} accept={SPREADSHEET_ENDINGS.join(',')} upload={checkAndUpload} />;
}
