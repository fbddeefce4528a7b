/** A web, mail or phone address, or a page of this site. */
export function isLinkAddress(address: string): boolean {
  return /^(https?:\/\/\S+|mailto:\S+|tel:\S+|\/(?![/\\])\S*|#\S+)$/i.test(address);
}

/** People leave out `https://` and `mailto:`. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (/^[^\s@:/]+@[^\s@/]+$/.test(address)) return `mailto:${address}`;
  return /^[\w-]+(\.[\w-]+)+([/?#]|$)/.test(address) ? `https://${address}` : address;
}
