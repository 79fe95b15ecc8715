import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { RateLimits } from '../access/rate-limits';
import type { Account } from './account.entity';

/** Argon2id at the library's default cost. Phones and laptops compose accents differently. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

export interface Guess {
  email: string;
  password: string;
  address: string;
}

@Injectable()
export class Passwords {
  constructor(private readonly rateLimits: RateLimits) {}

  /** An unknown email takes as long, and counts the same, as a wrong password. */
  opens(account: Account | null, { email, password, address }: Guess): Promise<boolean> {
    return this.rateLimits.tryPassword(email, address, async () => {
      if (account) return verify(account.passwordHash, password.normalize('NFKC'));
      await hashPassword(password);
      return false;
    });
  }
}
