import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Settings } from '../../../platform/config/settings';
import { Problem } from '../../../platform/http/problem';
import type { Caller } from './caller';

const FAILED_SIGN_INS = { points: 10, duration: 15 * 60 };

/** A whole club shares one address, so callers without a credential get room for several. */
const CREDENTIALS_AT_AN_ADDRESS = 5;

/** The limits on how fast one may write, and guess passwords. Each instance counts for itself. */
@Injectable()
export class RateLimits {
  private readonly writes: RateLimiterMemory;
  private readonly anonymousWrites: RateLimiterMemory;
  private readonly signIns = new RateLimiterMemory(FAILED_SIGN_INS);

  constructor({ writesPerMinute }: Settings) {
    this.writes = new RateLimiterMemory({ points: writesPerMinute, duration: 60 });
    this.anonymousWrites = new RateLimiterMemory({
      points: writesPerMinute * CREDENTIALS_AT_AN_ADDRESS,
      duration: 60,
    });
  }

  countWrite(caller: Caller | null, address: string): Promise<void> {
    if (!caller) {
      return spend(this.anonymousWrites, address, 'Too many requests without a credential.');
    }
    // A whole club holds one sign-up link, and none of them may use up the others' share.
    const key =
      caller.kind === 'sign-up' ? `${caller.credentialId} ${address}` : caller.credentialId;
    return spend(this.writes, key, 'Too many writes in a minute.');
  }

  /** An attempt counts before it is judged, so that guesses sent side by side count too. */
  async tryPassword(
    email: string,
    address: string,
    check: () => Promise<boolean>,
  ): Promise<boolean> {
    const key = `${email} ${address}`;
    await spend(this.signIns, key, 'Too many wrong passwords.');
    const isRight = await check();
    if (isRight) await this.signIns.delete(key);
    return isRight;
  }
}

async function spend(limiter: RateLimiterMemory, key: string, refusal: string): Promise<void> {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    throw Problem.tooFast(refusal, msBeforeNext);
  });
}
