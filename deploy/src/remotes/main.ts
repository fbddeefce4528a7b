import { runCommand } from '../run-command';
import { remotesCommand } from './cli';

await runCommand(async () => {
  console.log(await remotesCommand('npm run remotes --', process.argv.slice(2)));
});
