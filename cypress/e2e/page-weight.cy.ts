import { signIn } from '../support/api';
import { startProgram } from '../support/program';
import { revealed } from '../support/studio';

const MAX_SCRIPT_BYTES = 210_000;
const MAX_IMAGE_BYTES = 250_000;

/** What a page fetches last: the socket's code, and the question about cookies. */
const LATECOMERS = [/\/socket\.\w+\.js$/, /\/consent\.\w+\.js$/];

const fetched = (page: Window) => [
  ...new Set(page.performance.getEntriesByType('resource').map(({ name }) => name)),
];

/** Asks the server, because Cypress's proxy compresses what it passes on in a way of its own. */
function weigh(urls: string[]) {
  const bytes = { scripts: 0, images: 0 };
  for (const url of urls.filter((address) => !address.includes('/__'))) {
    const headers = { 'accept-encoding': 'br' };
    cy.request({ url, headers, gzip: false, encoding: 'binary', log: false }).then((answer) => {
      const type = String(answer.headers['content-type']);
      if (type.startsWith('image/')) bytes.images += answer.body.length;
      if (!type.startsWith('text/javascript')) return;
      expect(answer.headers['content-encoding'], url).to.equal('br');
      bytes.scripts += answer.body.length;
    });
  }
  return cy.wrap(bytes);
}

describe('the weight of the Studio', () => {
  it('stays within its budgets, and takes code from one remote only', () => {
    startProgram({ users: [{ name: 'ann', picture: true, quizzes: 1 }] });
    signIn('ann');
    cy.clearCookie('hes_ga_consent');
    cy.visit('/home');
    revealed(1);

    cy.window()
      .should((page) => {
        const all = fetched(page);
        for (const file of LATECOMERS) expect(all.some((url) => file.test(url))).to.equal(true);
      })
      .then((page) => {
        const builds = fetched(page).flatMap((url) => url.match(/\/remotes\/([^/]+)/)?.[1] ?? []);
        expect(['shell', 'studio']).to.include.members(builds);
        return weigh(fetched(page));
      })
      .then(({ scripts, images }) => {
        // The lower bounds show that React and the painting were counted.
        expect(scripts, 'bytes of JavaScript').to.be.within(100_000, MAX_SCRIPT_BYTES);
        expect(images, 'bytes of images').to.be.within(50_000, MAX_IMAGE_BYTES);
      });
  });
});
