import { ApiProperty } from '@nestjs/swagger';
import { REACHES, type Reach } from '../../../platform/config/addresses';

export class ServerDto {
  /** From where `url` opens: on the server's own computer, on its wifi, or anywhere. */
  @ApiProperty({ enum: REACHES })
  reach!: Reach;
  /** The address in its links. With `--lan` it changes when the laptop joins another network. */
  url!: string;
  /** Whether it was started with `--lan`. */
  lan!: boolean;
  /** Where to sign in. With `--lan` it opens only on the laptop. */
  signInUrl!: string;
  /** False where a password from this caller would cross the wifi in the clear, and is refused. */
  maySendPassword!: boolean;
}
