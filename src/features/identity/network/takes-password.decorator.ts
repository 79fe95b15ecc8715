import { Injectable, UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Problem } from '../../../platform/http/problem';
import { maySendPassword } from './connection';

/** For a route whose body can hold a password. The pages ask `GET /server` first, and send none. */
export function TakesPassword(): MethodDecorator {
  return UseGuards(PasswordGuard);
}

@Injectable()
class PasswordGuard implements CanActivate {
  constructor(private readonly settings: Settings) {}

  canActivate(context: ExecutionContext): boolean {
    if (maySendPassword(context.switchToHttp().getRequest(), this.settings)) return true;
    const detail =
      `Others on this wifi could read a password, so it is taken only at ${this.settings.signInUrl}. ` +
      "Ask the secretary for a helper's code.";
    throw new Problem(403, 'password-in-clear', detail);
  }
}
