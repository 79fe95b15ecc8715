import { PasswordResetsService } from '../features/identity/accounts/password-resets.service';
import { withServices } from './offline';

export function resetPassword(email: string): Promise<void> {
  return withServices(async (app) => {
    const { url } = await app
      .get(PasswordResetsService)
      .issueLink({ email: email.trim().toLowerCase() });
    console.log(
      `With the server running, open this link. It works once, within a day:\n\n  ${url}`,
    );
  });
}
