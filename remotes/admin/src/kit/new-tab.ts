/** The tab opens during the click. After the wait, a browser would take it for a pop-up. */
export async function openInNewTab(ask: () => Promise<{ data: { url: string } }>): Promise<void> {
  const tab = window.open();
  if (tab) tab.opener = null;
  try {
    const { data } = await ask();
    (tab ?? window).location.href = data.url;
  } catch (error) {
    tab?.close();
    throw error;
  }
}
