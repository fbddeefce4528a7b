export const fileUrl = (id: string): string => `/api/files/${id}`;

export function imageOf(fileId: string | null): { url: string } | null {
  return fileId ? { url: fileUrl(fileId) } : null;
}
