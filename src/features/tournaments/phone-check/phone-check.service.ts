import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { isFromThisComputer } from '../../identity/network/connection';
import type { PhoneCheckDto, VisitDto } from './phone-check.dto';
import { selectOutdatedCodes } from './phone-check.queries';

/** Finds out whether the room's phones can reach a laptop. That is one process, so memory will do. */
@Injectable()
export class PhoneCheckService {
  private lastVisit: { address: string; at: Date } | null = null;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  noteVisit(request: FastifyRequest): VisitDto {
    const address = this.settings.publicUrl;
    const isAnotherDevice = !isFromThisComputer(request);
    const isAtPresentAddress = request.host === new URL(address).host;
    if (isAnotherDevice && isAtPresentAddress) this.lastVisit = { address, at: new Date() };
    return { isAnotherDevice, isAtPresentAddress };
  }

  async read({ club }: ClubAccess): Promise<PhoneCheckDto> {
    const address = this.settings.publicUrl;
    return {
      reachedAt: this.lastVisit?.address === address ? this.lastVisit.at : null,
      outdated: await selectOutdatedCodes(this.database.db, { clubId: club.id, address }),
    };
  }
}
