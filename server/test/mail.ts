import type { Client } from './client';

/** The messages to an address on a client's host, newest first. */
export async function mailTo(client: Client, email: string) {
  return (await client.get(`/api/demo/mail?to=${encodeURIComponent(email)}`)).data;
}

/** The values of a query parameter in the links of the newest message to an address. */
export async function tokensMailedTo(client: Client, email: string, parameter: string) {
  const [{ text }] = await mailTo(client, email);
  return [...text.matchAll(new RegExp(`[?&]${parameter}=(\\S+)`, 'g'))].map((match) => match[1]);
}
