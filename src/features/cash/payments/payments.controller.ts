import { Body, Controller, Delete, HttpCode, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { HandedOverDto, NewPaymentDto, NewTinCountDto, PaymentDto } from './payments.dto';
import { PaymentsService } from './payments.service';
import { TinService } from './tin.service';

@ApiTags('Cash')
@Controller('tournaments/:tournamentId/cash')
export class PaymentsController {
  constructor(
    private readonly payments: PaymentsService,
    private readonly tin: TinService,
  ) {}

  /** Tick a player as paid, whether or not they are entered. Ticking twice charges once. */
  @Put('payments/:playerId')
  @Allow('check-in')
  pay(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: NewPaymentDto,
  ): Promise<PaymentDto> {
    return this.payments.pay(access, { tournamentId, playerId }, body.amount);
  }

  /** Take a paid tick back: it was a slip, or the money has been given back. */
  @Delete('payments/:playerId')
  @Allow('check-in')
  @HttpCode(204)
  takeBack(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
  ): Promise<void> {
    return this.payments.takeBack(access, { tournamentId, playerId });
  }

  /** Record the prize money that players have been handed. No correction of a score changes it. */
  @Put('handed-over')
  @Allow('check-in')
  @HttpCode(204)
  handOver(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: HandedOverDto,
  ): Promise<void> {
    return this.payments.handOver(access, id, body.players);
  }

  /** Record what is in the tin, beside what should be there at this moment. */
  @Put('count')
  @Allow('check-in')
  @HttpCode(204)
  count(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewTinCountDto,
  ): Promise<void> {
    return this.tin.count(access, id, body);
  }

  /** Take the count back. */
  @Delete('count')
  @Allow('check-in')
  @HttpCode(204)
  forgetCount(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.tin.forget(access, id);
  }
}
