import { runCommand } from '../run-command';
import { remotesCommand } from './cli';

await runCommand(async () => {
  const args = process.argv.slice(2);
  const output =
    args[0] === 'remotes'
      ? remotesCommand('brushwork remotes', args.slice(1))
      : remotesCommand('npm run remotes --', args);
  console.log(await output);
});
