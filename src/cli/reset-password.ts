import { Account } from '../features/identity/accounts/account.entity';
import { PasswordResetsService } from '../features/identity/accounts/password-resets.service';
import { StartError } from '../platform/config/start-error';
import { Database, type Db } from '../platform/database/database';
import { withServices } from './offline';

export function resetPassword(asked = ''): Promise<void> {
  const email = asked.trim().toLowerCase();
  return withServices(async (app) => {
    const { db } = app.get(Database);
    if (!(await db.existsBy(Account, { email }))) {
      const fault = email ? 'There is no such account.' : "Give an account's email.";
      throw new StartError(`${fault} ${await administratorsInWords(db)}`);
    }
    const { url } = await app.get(PasswordResetsService).issueLink({ email });
    console.log(
      `With the server running, open this link. It works once, within a day:\n\n  ${url}`,
    );
  });
}

/** Whoever takes over from a vanished secretary may not know the email that they signed in with. */
async function administratorsInWords(db: Db): Promise<string> {
  const accounts = await db.find(Account, { where: { isAdmin: true }, order: { email: 'ASC' } });
  if (accounts.length === 0)
    return 'There is none yet: start the server, and open the link that it prints.';
  const lines = accounts.map(({ email, name }) => `  ${email} (${name})`);
  return ['The administrators are:', '', ...lines].join('\n');
}
