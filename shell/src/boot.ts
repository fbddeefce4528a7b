import { BOOT_ELEMENT_ID, type BootData } from '@brushwork/contracts/boot';

function readBootData(): BootData {
  const json = document.getElementById(BOOT_ELEMENT_ID)?.textContent;
  if (!json) throw new Error('The page has no boot data.');
  return JSON.parse(json);
}

/** What the server put in the page. Its registry is this tab's for as long as the tab lives. */
export const boot = readBootData();
